/** Draws one page of an introduction, with its picture as large as there is room for. */

/** @import { Chapter } from "../../types.js" */
import { h } from "../../core/dom.js";

/** A table's parts have sizes of their own, so the picture is scaled as a whole. */
class FittedPicture extends HTMLElement {
  #observer = new ResizeObserver(() => {
    const { offsetWidth, offsetHeight } = this.#picture;
    const scale = Math.min(this.clientWidth / offsetWidth, this.clientHeight / offsetHeight);
    this.style.setProperty("--fit", String(scale));
  });

  get #picture() {
    return /** @type {HTMLElement} */ (this.firstElementChild);
  }

  connectedCallback() {
    // By then it has been given its picture.
    queueMicrotask(() => {
      for (const each of [this, this.#picture]) this.#observer.observe(each);
    });
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }
}

customElements.define("fitted-picture", FittedPicture);

/** @param {Chapter[]} pages @param {number} at */
export function page(pages, at) {
  // All the words lie in one place, so that the picture and the buttons stay put from page to page.
  const words = pages.map(({ title, body }, number) =>
    h("div", { class: { shown: number === at } }, h("h3", title), h("p", body)),
  );
  const picture = h("fitted-picture", { key: at }, h("div", pages[at].picture));
  return h("div.introduction-page", h("figure.baize", { "aria-hidden": true }, [picture]), h("div", words));
}

/** @param {Chapter[]} pages @param {number} at */
export function dots(pages, at) {
  const each = pages.map((_, number) => h("i", { class: { shown: number === at } }));
  return h("span.page-dots", { "aria-hidden": true }, each);
}

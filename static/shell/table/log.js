/** Keeps and draws the log, which is the game so far in plain sentences. */

import { h, memo } from "../core/dom.js";
import { t } from "../core/translate.js";
/** @import { Child } from "../core/dom.js" */
/** @import { GameEvent, LogLine, Term } from "../types.js" */
import { allTerms } from "../help/glossary.js";
import { withTerms } from "../help/marking.js";
import { button } from "../ui/controls.js";
import { redraw } from "../ui/redraw.js";

const STRETCH = 150;

/** Follows the newest line, unless the reader has scrolled back. */
class LogScroll extends HTMLElement {
  #following = true;
  /** WebKit and older Chromium scroll it when its box changes, which is no reader going back. */
  #isHandled = false;
  #top = 0;
  #follow = () => {
    if (!this.#following) return;
    this.scrollTop = this.scrollHeight;
    this.#top = this.scrollTop;
  };
  #observers = {
    size: new ResizeObserver(this.#follow),
    lines: new MutationObserver(() => requestAnimationFrame(this.#follow)),
  };

  connectedCallback() {
    for (const type of ["wheel", "pointerdown", "focusin"])
      this.addEventListener(type, () => (this.#isHandled = true), { passive: true });
    this.onscroll = () => {
      const atTheEnd = this.scrollHeight - this.clientHeight - this.scrollTop < 24;
      this.#following = atTheEnd || (this.#following && (!this.#isHandled || this.scrollTop >= this.#top));
      // Anchoring keeps a reader's place as old lines go, but would pass for their scrolling back.
      this.classList.toggle("reading", !this.#following);
    };
    for (const element of [this, ...this.children]) this.#observers.size.observe(element);
    // Once the log is full, a line comes and a line goes with no change of size.
    this.#observers.lines.observe(this, { childList: true, subtree: true });
  }

  disconnectedCallback() {
    for (const observer of Object.values(this.#observers)) observer.disconnect();
  }
}
customElements.define("log-scroll", LogScroll);

/**
 * @typedef {object} Entry
 * @property {number} seq
 * @property {GameEvent} event
 * @property {Child} plain
 * @property {Set<Term> | null} paragraph The terms marked in its turn or round. The room's own lines have none.
 * @property {Child} [marked]
 */

/** Marks a term once in a paragraph, and with no tab stop, since a log is long. @param {Entry} entry */
function drawn(entry) {
  if (!entry.paragraph || !allTerms().length) return entry.plain;
  entry.marked ??= withTerms(entry.plain, { marked: entry.paragraph, tabStops: false });
  return entry.marked;
}

export class Log {
  /** @type {Entry[]} */
  #entries = [];
  #latest = memo(
    (/** @type {Entry[]} */ entries) => [entries.length, allTerms().length],
    (entries) => h("ol", entries.slice(-120).map(drawn)),
  );
  /** @type {Set<Term>} */
  #paragraph = new Set();
  #written = 0;
  /** Nothing at or before this `seq` has been fetched. @type {number | null} */
  #floor = null;
  /** Lists the stretches that were missed, each as [after, upTo]. @type {[number, number][]} */
  #gaps = [];

  /**
   * @param {(event: GameEvent) => LogLine | null} describe
   * @param {(after: number) => Promise<{ events: GameEvent[], next: number | null }>} fetchPage
   */
  constructor(describe, fetchPage) {
    this.describe = describe;
    this.fetchPage = fetchPage;
  }

  /** @param {GameEvent} event @param {number} seq */
  add(event, seq) {
    const line = this.describe(event);
    if (line) {
      const plain = h("li", { key: ++this.#written, class: { [line.style ?? ""]: line.style } }, line.words);
      if (line.style === "heading" || line.style === "turn") this.#paragraph = new Set();
      const isRooms = line.style === "said" || line.style === "aside";
      this.#entries.push({ seq, event, plain, paragraph: isRooms ? null : this.#paragraph });
    }
    return line;
  }

  /**
   * Fetches the lines that no update brought.
   * @param {number | null} after Null on arriving. @param {number} upTo
   */
  async fill(after, upTo) {
    if (after === null) this.#floor = Math.max(0, upTo - STRETCH);
    const gaps = [...this.#gaps.splice(0), /** @type {[number, number]} */ ([after ?? this.#floor, upTo])];
    for (const [from, to] of gaps) await this.#fetch(from, to).catch(() => this.#gaps.push([from, to]));
    redraw();
  }

  /** Fetches a stretch of events. @param {number} after @param {number} upTo */
  async between(after, upTo) {
    const events = [];
    for (let next = /** @type {number | null} */ (after); next !== null && next < upTo; ) {
      const page = await this.fetchPage(next);
      events.push(...page.events.filter((event) => event.seq <= upTo));
      next = page.next;
    }
    return events;
  }

  /** @param {number} after @param {number} upTo */
  async #fetch(after, upTo) {
    for (const event of await this.between(after, upTo)) this.add(event, event.seq);
    this.#entries.sort((one, other) => one.seq - other.seq);
  }

  /**
   * Lists the told events that came after the last one of a kind, such as this player's own move.
   * @param {(event: GameEvent) => boolean} isStart
   */
  since(isStart) {
    const start = this.#entries.findLastIndex(({ event }) => isStart(event));
    return this.#entries.slice(start + 1).map(({ event }) => event);
  }

  /** Draws the latest lines, for beside the board. */
  recent() {
    const lines = this.#latest(this.#entries);
    return h("log-scroll.log", { role: "region", "aria-label": t("Latest moves"), tabindex: 0 }, lines);
  }

  whole() {
    const floor = this.#floor;
    const earlier = floor ? button(t("Show earlier moves"), { press: () => this.fill(null, floor) }) : null;
    const lines = this.#entries.map(drawn);
    const props = { role: "region", "aria-label": t("All moves"), tabindex: 0 };
    return h("log-scroll.log", props, h("div", earlier, h("ol", lines)));
  }
}

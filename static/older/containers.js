/** Does the work of container queries and their units, and gives widths to what has an aspect ratio. */

/** @import { Bound, ContainerQuery } from "./types.js" */
/** @typedef {{ type: string, name: string, width: number, height: number }} Box */

/** @param {Element} element @param {string} name @param {string} value */
function setVariable(element, name, value) {
  const { style } = /** @type {HTMLElement} */ (element);
  if (style.getPropertyValue(name) !== value) style.setProperty(name, value);
}

/** @param {Element} element */
const fontSizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);

export class Containers {
  /** @type {Map<Element, Box>} */
  #boxes = new Map();
  #observer;

  /** @param {() => void} whenResized */
  constructor(whenResized) {
    this.#observer = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) {
        const box = this.#boxes.get(target);
        if (box) Object.assign(box, { width: contentRect.width, height: contentRect.height });
      }
      whenResized();
    });
  }

  /** Follows these elements and no others, and hands their sizes to the style sheets. @param {Element[]} elements */
  follow(elements) {
    const before = this.#boxes;
    this.#boxes = new Map();
    for (const element of elements) {
      const style = getComputedStyle(element);
      const [type, name] = ["type", "name"].map((part) =>
        style.getPropertyValue(`--container-${part}`).trim(),
      );
      this.#boxes.set(element, { width: 0, height: 0, ...before.get(element), type, name });
      if (!before.delete(element)) this.#observer.observe(element);
    }
    for (const [element, box] of before) {
      this.#observer.unobserve(element);
      this.#publish(element, { ...box, type: "normal" });
    }
    for (const [element, box] of this.#boxes) this.#publish(element, box);
  }

  /** @param {Element} element @param {Box} box */
  #publish(element, { type, width, height }) {
    setVariable(element, "--own-width", `${width}px`);
    const units = {
      cqw: type.endsWith("size") ? `${width / 100}px` : "",
      cqh: type === "size" ? `${height / 100}px` : "",
    };
    for (const [unit, length] of Object.entries(units)) {
      setVariable(element, `--own-${unit}`, length);
      for (const child of element.children) setVariable(child, `--${unit}`, length);
    }
  }

  /** Says whether the nearest container that can answer a query meets it. @param {Element} element @param {ContainerQuery} query */
  meet(element, { name, anyOf }) {
    const needed = anyOf.flat().every((bound) => bound.of === "width") ? ["size", "inline-size"] : ["size"];
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const [container, box] = [outer, this.#boxes.get(outer)];
      if (box && needed.includes(box.type) && (!name || box.name === name))
        return anyOf.some((bounds) => bounds.every((bound) => isWithin(container, box, bound)));
    }
    return false;
  }
}

/** @param {Element} container @param {Box} box @param {Bound} bound */
function isWithin(container, box, { side, of, amount, unit }) {
  const size = of === "aspect-ratio" ? box.width / box.height : box[of];
  const limit = unit.endsWith("em")
    ? amount * fontSizeOf(unit === "em" ? container : document.documentElement)
    : amount;
  return side === "min" ? size >= limit : size <= limit;
}

/** Redraws everything that is mounted, at most once a frame. */

/** @import { Child } from "../core/dom.js" */
import { render } from "../core/dom.js";

/** @type {Map<Element, () => Child>} */
const mounted = new Map();
let frame = 0;

/** @param {Element} element @param {() => Child} draw */
export function mount(element, draw) {
  mounted.set(element, draw);
  render(element, draw());
}

/** @param {Element} element */
export function unmount(element) {
  mounted.delete(element);
  element.remove();
}

export function redraw() {
  frame ||= requestAnimationFrame(redrawFrontFirst);
}

/**
 * Redraws after the next paint, so that a control's own tap shows without waiting for all that follows from
 * it.
 */
export function redrawAfterPaint() {
  frame ||= requestAnimationFrame(() => setTimeout(redrawFrontFirst));
}

/** Redraws the front sheet first, so that a tap in it need not wait for the table behind it. */
function redrawFrontFirst() {
  frame = 0;
  const elements = [...mounted.keys()];
  if (elements.at(-1) instanceof HTMLDialogElement) {
    refresh(elements.splice(-1));
    setTimeout(() => refresh(elements));
  } else refresh(elements);
}

/** Redraws at once, for an animation that must measure the result. */
export function redrawNow() {
  cancelAnimationFrame(frame);
  frame = 0;
  refresh(mounted.keys());
}

/** @param {Iterable<Element>} elements */
function refresh(elements) {
  const focused = document.activeElement;
  for (const element of elements) render(element, mounted.get(element)?.());
  if (!focused?.isConnected) catchFocus();
}

/**
 * Keeps the focus nearby when a button goes away, so that a keyboard player is not dropped at the top of the
 * page.
 */
export function catchFocus() {
  const front = [...document.querySelectorAll("[data-keeps-focus]")].at(-1);
  if (document.activeElement === document.body && front instanceof HTMLElement) {
    front.focus({ preventScroll: true });
  }
}

/** Wraps a handler so that the page is redrawn after it. @param {() => unknown} change */
export function andRedraw(change) {
  return () => {
    change();
    redraw();
  };
}

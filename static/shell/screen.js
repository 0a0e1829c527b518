/** Redraws everything that is mounted, at most once a frame. */

/** @import { Child } from "./dom.js" */
import { render } from "./dom.js";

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

/** For a control that has shown its own tap, and should not wait for all that follows from it. */
export function redrawAfterPaint() {
  frame ||= requestAnimationFrame(() => setTimeout(redrawFrontFirst));
}

/** A tap in a sheet need not wait for the table behind it. */
function redrawFrontFirst() {
  frame = 0;
  const elements = [...mounted.keys()];
  if (elements.at(-1) instanceof HTMLDialogElement) {
    refresh(elements.splice(-1));
    setTimeout(() => refresh(elements));
  } else refresh(elements);
}

/** For an animation that must measure the result. */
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

/** A button that did its job and went away must not drop a keyboard player at the top of the page. */
export function catchFocus() {
  const front = [...document.querySelectorAll("[data-keeps-focus]")].at(-1);
  if (document.activeElement === document.body && front instanceof HTMLElement) {
    front.focus({ preventScroll: true });
  }
}

/** Changes what the page remembers, and shows it. @param {() => unknown} change */
export function andRedraw(change) {
  return () => {
    change();
    redraw();
  };
}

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

/** A tap in a sheet need not wait for the table behind it. */
function redrawFrontFirst() {
  const [front, draw] = [...mounted].at(-1) ?? [];
  if (!(front instanceof HTMLDialogElement && draw)) return redrawNow();
  const focused = document.activeElement;
  frame = 0;
  render(front, draw());
  if (!focused?.isConnected) catchFocus();
  setTimeout(redrawNow);
}

/** For an animation that must measure the result. */
export function redrawNow() {
  cancelAnimationFrame(frame);
  frame = 0;
  const focused = document.activeElement;
  for (const [element, draw] of mounted) render(element, draw());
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

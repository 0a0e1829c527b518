/** Handles dragging, for mouse and finger alike. A press that does not travel stays an ordinary tap. */

/** @import { Child } from "../core/dom.js" */
import { render } from "../core/dom.js";

const TAP_PIXELS = 8;

/**
 * Makes a `pointerdown` handler. The element needs `touch-action: none`, or a finger scrolls the page
 * instead.
 * @param {{ carried: Child, begin: () => void, over: (beneath: Element | null) => void }} drag
 */
export function draggable({ carried, begin, over }) {
  return (/** @type {PointerEvent} */ press) => {
    if (press.button !== 0) return;
    const listening = new AbortController();
    const { signal } = listening;
    /** @type {HTMLElement | undefined} */
    let hand;

    /** @param {PointerEvent} move */
    const follow = ({ pointerId, clientX: x, clientY: y }) => {
      if (pointerId !== press.pointerId) return;
      if (!hand && Math.hypot(x - press.clientX, y - press.clientY) < TAP_PIXELS) return;
      if (!hand) {
        hand = document.body.appendChild(document.createElement("div"));
        hand.className = "traveller carried";
        hand.ariaHidden = "true";
        render(hand, carried);
        begin();
      }
      hand.style.transform = `translate(${x}px, ${y}px) translate(-50%, -50%)`;
      over(document.elementFromPoint(x, y));
    };
    const letGo = () => {
      hand?.remove();
      // The click that ends a drag is no tap. It comes, if at all, before the next task.
      if (hand) addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });
      setTimeout(() => listening.abort());
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", letGo, { signal });
    addEventListener("pointercancel", letGo, { signal });
  };
}

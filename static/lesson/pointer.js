/** Marks the control to tap next, which css/pointer.css draws a ring around. */

import { frontSheet } from "../shell/ui/front-sheet.js";

/** @import { Tap } from "../shell/types.js" */

/**
 * Finds the last of the taps that can be made now, since each brings up the next. A sheet that has none of
 * them is in the way, and is to be closed.
 * @param {Tap[]} taps
 */
function nextControl(taps) {
  const sheet = frontSheet();
  const front = sheet ?? document;
  const controls = taps.map((tap) => {
    const [control, once] = typeof tap === "string" ? [tap, tap] : tap;
    return front.querySelector(once) && front.querySelector(control)?.closest("button");
  });
  const found = controls.filter((control) => control?.getClientRects().length).at(-1);
  return found ?? (taps.length ? sheet?.querySelector(".sheet-head > button") : null);
}

/** Follows the page as it is redrawn, so that no table needs to know of the pointer. @param {() => Tap[]} tapsNow */
export function keepPointing(tapsNow) {
  /** @type {Element | null | undefined} */
  let pointed;
  const point = () => {
    const control = nextControl(tapsNow());
    if (control === pointed) return;
    pointed?.removeAttribute("data-pointed");
    control?.setAttribute("data-pointed", "");
    control?.scrollIntoView({ block: "nearest", inline: "nearest" });
    pointed = control;
  };
  const attributeFilter = ["class", "open", "aria-pressed", "aria-busy"];
  new MutationObserver(point).observe(document.body, { subtree: true, childList: true, attributeFilter });
}

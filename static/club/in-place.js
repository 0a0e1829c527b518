/**
 * Keeps what is being read or typed in where it is when something above it grows, which Safari does not do by
 * itself.
 */

import { redrawNow } from "../shell/ui/redraw.js";

/** @param {() => unknown} change */
export function redrawInPlace(change) {
  const sections = scrollY > 0 ? [...document.querySelectorAll("main section")] : [];
  const anchor =
    document.querySelector("main .field input:focus") ??
    sections.find((section) => section.getBoundingClientRect().bottom > innerHeight / 2);
  const before = anchor?.getBoundingClientRect().top ?? 0;
  change();
  redrawNow();
  if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - before);
}

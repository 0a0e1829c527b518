/** Gives each seat a sign in the charts: a colour, and a shape so that colour is never the only cue. */

import { h } from "../shell/core/dom.js";

const SHAPES = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M0-6 6 5H-6Z",
  "M-4.5-4.5h9v9h-9Z",
  "M0-6.3 6.3 0 0 6.3-6.3 0Z",
  "M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4Z",
  "M0-7 2-2.5 6.7-2.2 3.1 1 4.1 5.7 0 3.2-4.1 5.7-3.1 1-6.7-2.2-2-2.5Z",
  "M0 6 6-5H-6Z",
  "M-5.5-5h11L1.5 0l4 5h-11l4-5Z",
];

/** Returns the props that colour an element with this ink. @param {number} ink */
export function inked(ink) {
  return { "data-ink": ink % SHAPES.length };
}

/** Draws a seat's shape, centred on the origin. @param {number} ink */
export function shape(ink) {
  return h("path.shape", { d: SHAPES[ink % SHAPES.length] });
}

/** Draws a seat's sign at the size of a letter. @param {number} ink */
export function mark(ink) {
  return h("svg.mark", { viewBox: "-7 -7 14 14", "aria-hidden": true, ...inked(ink) }, shape(ink));
}

/** @import { Child } from "../core/dom.js" */

import { h } from "../core/dom.js";
import { icon } from "./controls.js";

/**
 * Draws a slip, which is a line of news in the dock with what can be done about it.
 * @param {string} symbol @param {Child} words @param {Child} [buttons] @param {number} [key]
 */
export function slip(symbol, words, buttons, key) {
  return h(
    "div.cue",
    { key, class: { advice: symbol === "bulb" } },
    h("p", { role: "status" }, icon(symbol), h("span", words)),
    h("div", buttons),
  );
}

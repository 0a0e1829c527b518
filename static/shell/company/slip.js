/** @import { Child } from "../dom.js" */
import { icon } from "../controls.js";
import { h } from "../dom.js";

/** A line in the dock, with what can be done about it. @param {string} symbol @param {Child} words @param {Child} [buttons] @param {number} [key] */
export function slip(symbol, words, buttons, key) {
  return h(
    "div.cue",
    { key, class: { advice: symbol === "bulb" } },
    h("p", { role: "status" }, icon(symbol), h("span", words)),
    h("div", buttons),
  );
}

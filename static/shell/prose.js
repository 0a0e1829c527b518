/** What a manual's chapters are written with. */

/** @import { Child } from "./dom.js" */
/** @import { Chapter } from "./types.js" */
import { icon } from "./controls.js";
import { h } from "./dom.js";

export const b = (/** @type {Child} */ words) => h("b", words);
export const p = (/** @type {Child} */ words) => h("p", words);

/** @param {Child[]} points */
export function list(...points) {
  return h(
    "ul",
    points.map((point) => h("li", point)),
  );
}

/** @param {[string, string]} heads @param {[Child, Child][]} rows */
export function grid(heads, rows) {
  const head = h(
    "tr",
    heads.map((words) => h("th", { scope: "col" }, words)),
  );
  const body = rows.map(([name, words]) => h("tr", h("th", { scope: "row" }, name), h("td", words)));
  return h("table", h("thead", head), h("tbody", body));
}

/** Out of the way until it is wanted. @param {string} title @param {Child} content */
export function folded(title, content) {
  return h("details", h("summary", title, icon("down")), content);
}

/** Every manual's last chapter. @param {[string[], string][]} keys @returns {Chapter} */
export function keysChapter(keys) {
  const either = (/** @type {string[]} */ names) =>
    names.map((key, index) => [index > 0 && " ", h("kbd", key)]);
  /** @type {typeof keys} */
  const all = [...keys, [["Esc"], "Skip an animation, or close this manual"]];
  return {
    title: "The keys",
    picture: h("div.figure-keys", either([...new Set(keys.flatMap(([names]) => names))])),
    body: [
      grid(
        ["Key", "What it does"],
        all.map(([names, words]) => [either(names), words]),
      ),
      p(
        "Each can be done by a tap too, and a tap on the table skips an animation. The Menu has large text, sound and the pace of the animations.",
      ),
    ],
  };
}

/** Provides the elements that a manual's chapters are written with. */

import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
/** @import { Child } from "../core/dom.js" */
/** @import { Chapter } from "../types.js" */
import { icon } from "../ui/controls.js";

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

/** Folds a passage away until it is wanted. @param {string} title @param {Child} content */
export function folded(title, content) {
  return h("details", h("summary", title, icon("down")), content);
}

/**
 * Makes the chapter on keys, which ends every manual.
 * @param {[string[], string][]} keys @returns {Chapter}
 */
export function keysChapter(keys) {
  const either = (/** @type {string[]} */ names) =>
    names.map((key, index) => [index > 0 && " ", h("kbd", key)]);
  /** @type {typeof keys} */
  const all = [...keys, [["Esc"], t("Skip an animation, or close this manual")]];
  return {
    title: tc("keyboard", "The keys"),
    picture: h("div.figure-keys", either([...new Set(keys.flatMap(([names]) => names))])),
    body: [
      grid(
        [tc("keyboard", "Key"), tc("keyboard", "What it does")],
        all.map(([names, words]) => [either(names), words]),
      ),
      p(
        t(
          "Each can be done by a tap too, and a tap on the table skips an animation. The Menu has large text, sound and the pace of the animations.",
        ),
      ),
    ],
  };
}

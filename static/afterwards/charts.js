/** Draws bar charts, and the table of figures that stands in for a chart. */

/** @import { Child } from "../shell/core/dom.js" */
import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { inked } from "./marks.js";
import { folded } from "./page.js";
import { percent } from "./scales.js";

/**
 * Draws one bar. Its container must give the same numbers in words.
 * @param {number} value
 * @param {number} most The full width.
 * @param {{ ink?: number, notch?: number, signed?: boolean }} [look] `notch` is what to compare with. A `signed` bar starts in the middle.
 */
export function bar(value, most, { ink, notch, signed } = {}) {
  const zero = signed ? 50 : 0;
  const place = (/** @type {number} */ amount) => zero + (amount / (most || 1)) * (100 - zero);
  const at = signed ? 0 : notch;
  const span = { x: percent(Math.min(zero, place(value))), width: percent(Math.abs(place(value) - zero)) };
  return h(
    "svg.bar",
    { "aria-hidden": true, ...(ink === undefined ? {} : inked(ink)) },
    h("rect.track", { width: "100%", y: "20%", height: "60%", rx: 3 }),
    h("rect.fill", { ...span, y: "20%", height: "60%", rx: 3 }),
    at !== undefined && h("line.notch", { x1: percent(place(at)), x2: percent(place(at)), y2: "100%" }),
  );
}

/** Returns the props of a chart's drawing, whose axes run the same way in every language. @param {string} label */
export function plotProps(label) {
  // Translators: For a screen reader. {title} is a chart's title, and the figures are its numbers.
  const described = t("{title}. The figures are in the table below.", { title: label });
  return { role: "img", "aria-label": described, dir: "ltr" };
}

/** @param {string} label @param {Child[]} heads @param {Child[][]} rows Each starts with its own heading. */
export function figures(label, heads, rows) {
  const table = h(
    "table",
    h(
      "thead",
      h(
        "tr",
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h(
      "tbody",
      rows.map(([head, ...cells]) =>
        h(
          "tr",
          h("th", { scope: "row" }, head),
          cells.map((cell) => h("td", cell)),
        ),
      ),
    ),
  );
  return folded(
    // Translators: Opens a table of the numbers in a chart.
    t("The chart in figures"),
    h("div.tabled", { role: "region", "aria-label": label, tabindex: 0 }, table),
  );
}

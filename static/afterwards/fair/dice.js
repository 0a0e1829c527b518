/** The totals that were rolled, against what fair dice give on average. */

/** @import { Draw } from "./audit.js" */
import { h } from "../../shell/dom.js";
import { count } from "../../shell/wording.js";
import { figures } from "../charts.js";
import { episode } from "../page.js";
import { percent, ticks } from "../scales.js";

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** With fewer rolls, the chi-squared test says little. */
const ENOUGH = 36;

/** Each pair's faces. @param {Draw[]} draws */
export function throwsOf(draws) {
  return draws.flatMap(({ value }, at) => (at % 2 ? [[draws[at - 1].value + 1, value + 1]] : []));
}

/** The chance of a chi-squared this large, with the ten degrees of freedom of eleven totals. @param {number} statistic */
export function chanceOfStraying(statistic) {
  const half = statistic / 2;
  return (
    Math.exp(-half) * [1, 1, 2, 6, 24].reduce((sum, factorial, power) => sum + half ** power / factorial, 0)
  );
}

/** @param {Draw[]} draws */
export function diceEpisode(draws) {
  const throws = throwsOf(draws);
  const columns = TOTALS.map((total) => ({
    total,
    rolled: throws.filter(([one, other]) => one + other === total).length,
    expected: (throws.length * (6 - Math.abs(total - 7))) / 36,
  }));
  const statistic = columns.reduce(
    (sum, { rolled, expected }) => sum + (rolled - expected) ** 2 / expected,
    0,
  );
  const games = Math.round(chanceOfStraying(statistic) * 100);
  const words =
    throws.length < ENOUGH
      ? "That is too few to expect any pattern."
      : `Fair dice stray at least this far from their average in ${games ? `about ${games} games` : "fewer than 1 game"} in 100.`;
  return episode(
    "How the dice fell",
    `They were rolled ${count(throws.length, "time")}. ${words}`,
    chart(columns),
  );
}

/** @param {{ total: number, rolled: number, expected: number }[]} columns */
function chart(columns) {
  const grid = ticks(0, Math.max(...columns.flatMap(({ rolled, expected }) => [rolled, expected])));
  const y = (/** @type {number} */ value) => 100 - (value / grid[grid.length - 1]) * 100;
  const x = (/** @type {number} */ place) => percent((place / columns.length) * 100);
  /** On top of its bar, or of the expected line where that would run through it. @param {number} rolled @param {number} expected */
  const tally = (rolled, expected) => (expected > rolled && y(rolled) - y(expected) < 10 ? expected : rolled);
  const drawing = h(
    "svg",
    grid.map((value) => h("line.rule", { x2: "100%", y1: percent(y(value)), y2: percent(y(value)) })),
    grid.map((value) => h("text.level", { x: -8, y: percent(y(value)) }, value)),
    columns.map(({ total, rolled, expected }, at) => [
      h("rect.rolled", {
        x: x(at + 0.18),
        width: x(0.64),
        y: percent(y(rolled)),
        height: percent(100 - y(rolled)),
      }),
      h("line.expected", {
        x1: x(at + 0.05),
        x2: x(at + 0.95),
        y1: percent(y(expected)),
        y2: percent(y(expected)),
      }),
      h("text.counted", { x: x(at + 0.5), y: percent(y(tally(rolled, expected))), dy: "-0.5em" }, rolled),
      h("text", { x: x(at + 0.5), y: "100%", dy: "1.5em" }, total),
    ]),
  );
  const label = "Rolls of each total";
  const legend = h(
    "ul.legend",
    h("li", h("i.key.rolled"), "Rolled"),
    h("li", h("i.key.expected"), "Expected"),
  );
  const rows = columns.map(({ total, rolled, expected }) => [total, rolled, expected.toFixed(1)]);
  return h(
    "figure.chart.totalled",
    h("figcaption", h("b", label), legend),
    h("div.plot", { role: "img", "aria-label": `${label}. The figures are in the table below.` }, drawing),
    h("p.axis", { "aria-hidden": true }, "Total of both dice"),
    figures(label, ["Total", "Rolled", "Expected"], rows),
  );
}

/** Charts the totals that were rolled against what fair dice give on average. */

/** @import { Draw } from "./audit.js" */
import { h } from "../../shell/core/dom.js";
import { locale } from "../../shell/core/language.js";
import { t, tc, tn } from "../../shell/core/translate.js";
import { figures, plotProps } from "../charts.js";
import { episode } from "../page.js";
import { percent, ticks } from "../scales.js";

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** With fewer rolls, the chi-squared test says little. */
const ENOUGH = 36;
const TENTHS = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  useGrouping: false,
  numberingSystem: "latn",
});

/** Returns the faces of each pair of dice. @param {Draw[]} draws */
export function throwsOf(draws) {
  return draws.flatMap(({ value }, at) => (at % 2 ? [[draws[at - 1].value + 1, value + 1]] : []));
}

/**
 * Returns the chance of a chi-squared this large, with the ten degrees of freedom of eleven totals.
 * @param {number} statistic
 */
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
  return episode(
    t("How the dice fell"),
    [
      // Translators: "They" are the dice.
      tn("They were rolled {count} time.", "They were rolled {count} times.", throws.length),
      " ",
      // Translators: The dice were rolled too few times.
      throws.length < ENOUGH ? t("That is too few to expect any pattern.") : strayingWords(games),
    ],
    chart(columns),
  );
}

/** @param {number} games In 100. */
function strayingWords(games) {
  return games
    ? tn(
        "Fair dice stray at least this far from their average in about {count} game in 100.",
        "Fair dice stray at least this far from their average in about {count} games in 100.",
        games,
      )
    : t("Fair dice stray at least this far from their average in fewer than 1 game in 100.");
}

/** @param {{ total: number, rolled: number, expected: number }[]} columns */
function chart(columns) {
  const grid = ticks(0, Math.max(...columns.flatMap(({ rolled, expected }) => [rolled, expected])));
  const y = (/** @type {number} */ value) => 100 - (value / grid[grid.length - 1]) * 100;
  const x = (/** @type {number} */ place) => percent((place / columns.length) * 100);
  /**
   * The count goes on top of its bar, or of the expected line where that would run through it.
   * @param {number} rolled @param {number} expected
   */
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
  // Translators: A chart's title: how often the two dice added up to 2, to 3, and so on.
  const label = t("Rolls of each total");
  // Translators: How many times a total came up.
  const asRolled = tc("how often", "Rolled");
  // Translators: How many times a total comes up on average.
  const asExpected = tc("how often", "Expected");
  const legend = h(
    "ul.legend",
    h("li", h("i.key.rolled"), asRolled),
    h("li", h("i.key.expected"), asExpected),
  );
  const rows = columns.map(({ total, rolled, expected }) => [total, rolled, TENTHS.format(expected)]);
  return h(
    "figure.chart.totalled",
    h("figcaption", h("b", label), legend),
    h("div.plot", plotProps(label), drawing),
    h("p.axis", { "aria-hidden": true }, t("Total of both dice")),
    figures(label, [tc("of two dice", "Total"), asRolled, asExpected], rows),
  );
}

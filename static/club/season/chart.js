/** Charts the leaders' points through the season. Each line has a shape as well as a colour. */

/** @import { Summary } from "../types.js" */
import { figures, plotProps } from "../../afterwards/charts.js";
import { inked, mark, shape } from "../../afterwards/marks.js";
import { percent, spread, ticks } from "../../afterwards/scales.js";
import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { section } from "../parts.js";
import { isOwn } from "../state.js";
import { dayText, nameOf, pointsText } from "../words.js";

/** There are this many shapes. */
const MOST_LINES = 8;
const MOST_MARKS = 6;
/** A mark at the end of its line takes this much room, in percent. */
const MARK_GAP = 6;

/** Picks the leaders, and this device's members however far behind they are. @param {Summary} summary */
function charted({ overall, chart }) {
  const ranked = overall.map(({ member }) => member);
  const picked = [...new Set([...ranked.filter(isOwn), ...ranked])].slice(0, MOST_LINES);
  return ranked
    .filter((member) => picked.includes(member))
    .map((member) => ({
      member,
      points: [0, ...(chart.lines.find((line) => line.member === member)?.points ?? [])],
    }));
}

/** @param {Summary} summary */
export function seasonChart(summary) {
  const { after } = summary.chart;
  if (after.length < 2 || !summary.overall.length) return null;
  const label = t("Points, game by game");
  const lines = charted(summary);
  const last = after.length;
  const grid = ticks(0, lines[0].points[last], 5);
  const high = grid[grid.length - 1];
  const x = (/** @type {number} */ step) => (step / last) * 100;
  const y = (/** @type {number} */ points) => 100 - (points / high) * 100;
  const ends = spread(
    lines.map(({ points }) => y(points[last])),
    MARK_GAP,
  );

  const course = (/** @type {(typeof lines)[number]} */ { member, points }, /** @type {number} */ ink) => {
    const places = points.map((value, step) => [x(step), y(value)]);
    const marked = places.filter((_, step) => step > 0 && (step + ink) % Math.ceil(last / MOST_MARKS) === 0);
    return h(
      "g.course",
      { ...inked(ink), class: { first: isOwn(member) } },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("polyline", { points: places.join(" ") }),
      ),
      marked.map(([left, top]) => h("svg", { x: percent(left), y: percent(top) }, shape(ink))),
    );
  };
  const plot = h(
    "div.plot",
    plotProps(label),
    h(
      "svg",
      grid.map((value) => [
        h("line.rule", { x2: "100%", y1: percent(y(value)), y2: percent(y(value)) }),
        h("text.level", { x: -8, y: percent(y(value)) }, value),
      ]),
      lines.map(course).reverse(),
    ),
    ends.map((top, ink) => h("span.finisher", { style: { top: percent(top) } }, mark(ink))),
    h(
      "p.span",
      [after[0], after[last - 1]].map(({ finished_at }) => h("span", dayText(finished_at))),
    ),
  );
  const rows = after.map(({ number, finished_at }, step) => [
    `${number} · ${dayText(finished_at)}`,
    ...lines.map(({ points }) => pointsText(points[step + 1])),
  ]);
  return section(
    ".paper.panel",
    "chart",
    label,
    h(
      "figure.chart",
      { style: { "--digits": String(high).length } },
      h(
        "ul.legend",
        lines.map(({ member }, ink) => h("li", mark(ink), nameOf(member))),
      ),
      plot,
      figures(label, [t("Game"), ...lines.map(({ member }) => nameOf(member))], rows),
    ),
  );
}

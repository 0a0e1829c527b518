/** Charts the players' standings as lines, from the start of a game to its end. */

/** @import { Teller } from "./teller.js" */
import { h } from "../../shell/core/dom.js";
import { isolate } from "../../shell/core/language.js";
import { tc } from "../../shell/core/translate.js";
import { figures, plotProps } from "../charts.js";
import { inked, shape } from "../marks.js";
import { percent, spread, ticks } from "../scales.js";

// Translators: Labels the first point on a chart's axis of time. Keep it very short.
const START = tc("beginning", "Start");
const MOST_MARKS = 12;
/** A piece at the end of its line, and a pin above the chart, take this much room, in percent. */
const GAPS = { piece: 10, pin: 11, pinWhenWide: 5 };
/** A chart is drawn again when this changes. */
export const WIDE = matchMedia("(min-width: 760px)");

/**
 * @typedef {object} Race
 * @property {string} label What is charted, such as "Net worth by Quarter".
 * @property {string} unit Of time, such as "Quarter".
 * @property {number[][]} standings At the start and after each unit of time, by seat.
 * @property {(value: number) => string} show
 * @property {number[]} [levels] For a race with a few named ones.
 * @property {number} [lanes] Pixels between lines that are level, where they often are and would hide one another.
 * @property {{ at: number, seat: number }[]} [pins] Numbered from 1.
 * @property {(seat: number) => number | undefined} [outAt]
 */

/** @param {Teller} teller @param {Race} race */
export function raceChart(teller, { label, unit, standings, show, levels, lanes = 0, pins = [], outAt }) {
  const last = Math.max(1, standings.length - 1);
  const all = standings.flat();
  const least = Math.min(...all);
  // A dip below nothing does not earn a whole step of the scale.
  const grid = levels ?? ticks(Math.max(0, least), Math.max(...all), 5);
  const [low, high] = [Math.min(least, grid[0]), grid[grid.length - 1]];
  const x = (/** @type {number} */ at) => (at / last) * 100;
  const y = (/** @type {number} */ value) => ((high - value) / (high - low)) * 100;
  const seats = teller.ranking;
  const finishers = seats.filter((seat) => (outAt?.(seat) ?? last) === last);
  const ends = spread(
    finishers.map((seat) => y(standings[standings.length - 1][seat])),
    GAPS.piece,
  );
  const heads = spread(
    pins.map(({ at }) => x(at)),
    WIDE.matches ? GAPS.pinWhenWide : GAPS.pin,
  );

  /** @param {number} seat */
  const course = (seat) => {
    const until = outAt?.(seat) ?? last;
    const points = standings.slice(0, until + 1).map((standing, at) => [x(at), y(standing[seat])]);
    const every = Math.ceil(last / MOST_MARKS);
    const marked = points.filter((_, at) => at > 0 && (at === until || (at + seat) % every === 0));
    const lane = (seats.indexOf(seat) - (seats.length - 1) / 2) * lanes;
    return h(
      "g.course",
      { ...inked(teller.ink(seat)), transform: `translate(0 ${lane})`, class: { first: teller.won(seat) } },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("polyline", { points: points.join(" ") }),
      ),
      marked.map(([left, top]) => h("svg", { x: percent(left), y: percent(top) }, shape(teller.ink(seat)))),
    );
  };

  const drawing = h(
    "svg",
    grid.map((value) => h("line.rule", { x2: "100%", y1: percent(y(value)), y2: percent(y(value)) })),
    ticks(0, last, 6)
      .filter((at) => at <= last)
      .map((at) => h("text.time", { x: percent(x(at)), y: "100%", dy: "1.7em" }, at || START)),
    pins.map(({ at, seat }, index) =>
      h("line.thread", {
        x1: percent(heads[index]),
        y1: -10,
        x2: percent(x(at)),
        y2: percent(y(standings[at][seat])),
      }),
    ),
    seats.map(course).reverse(),
    grid.map((value) => h("text.level", { x: levels ? 0 : -8, y: percent(y(value)) }, show(value))),
  );
  const plot = h(
    "div.plot",
    { ...plotProps(label), class: { pinned: pins.length } },
    drawing,
    heads.map((left, index) => h("b.pin", { style: { left: percent(left) } }, index + 1)),
    finishers.map((seat, index) =>
      h("span.finisher", { style: { top: percent(ends[index]) } }, teller.piece(seat)),
    ),
  );
  const rows = standings.map((standing, at) => [
    at || START,
    ...seats.map((seat) => isolate(show(standing[seat]))),
  ]);
  const widest = levels ? 1 : Math.max(...grid.map((value) => show(value).length));
  return h(
    "figure.chart",
    { style: { "--digits": widest }, class: { levelled: levels } },
    h(
      "figcaption",
      h("b", label),
      h(
        "ul.legend",
        seats.map((seat) => h("li", teller.signed(seat))),
      ),
    ),
    plot,
    h("p.axis", { "aria-hidden": true }, unit),
    figures(label, [unit, ...seats.map((seat) => teller.who(seat))], rows),
  );
}

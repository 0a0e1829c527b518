/** Draws the race up to any moment of the game, with each player's piece at the head of their line. */

/** @import { Cast } from "./cast.js" */
import { percent, spread } from "../afterwards/scales.js";
import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";

/** Lines that are level are kept this far apart, in percent, or they would hide one another. */
const LANE = 0.7;
const RUNNER_GAP = 12;

/**
 * Works out each seat's line, in percent of the chart.
 * @param {Cast} cast @param {number} upTo A point of the race, or part of the way to the next.
 */
export function courses(cast, upTo) {
  const { scores, out, marks } = cast.story.race;
  const all = [...scores.flat(), ...marks.map(({ score }) => score)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const x = (/** @type {number} */ at) => (at / (cast.lastPoint || 1)) * 100;
  const y = (/** @type {number} */ score) => 95 - ((score - low) / (high - low || 1)) * 90;
  const lines = out.map((left, seat) => {
    const until = Math.min(upTo, left ?? upTo);
    const [before, after] = [Math.floor(until), Math.ceil(until)].map((at) => scores[at][seat]);
    const lane = (seat - (out.length - 1) / 2) * LANE;
    const passed = scores.slice(0, Math.ceil(until)).map((each, at) => [x(at), y(each[seat]) + lane]);
    return [...passed, [x(until), y(before + (after - before) * (until % 1)) + lane]];
  });
  return { lines, x, y };
}

/**
 * @param {Cast} cast
 * @param {{ upTo?: number, lit?: number[], named?: boolean }} look The `lit` seats stand out from the rest.
 */
export function race(cast, { upTo = cast.lastPoint, lit = [], named = false }) {
  const { race: figures, turning_point: turn } = cast.story;
  const { lines, x, y } = courses(cast, upTo);
  const heads = lines.map((line) => line[line.length - 1]);
  const tops = spread(
    heads.map(([, top]) => top),
    RUNNER_GAP,
  );
  /** @param {number} seat */
  const look = (seat) => ({ lit: lit.includes(seat), dimmed: lit.length > 0 && !lit.includes(seat) });
  const backToFront = [...cast.ranking].reverse().sort((a, b) => +lit.includes(a) - +lit.includes(b));
  const drawn = backToFront.map((seat) =>
    h("polyline", { key: seat, class: look(seat), points: lines[seat].join(" "), stroke: cast.colour(seat) }),
  );
  const runners = tops.map((top, seat) =>
    h(
      "div.runner",
      { class: look(seat), style: { left: percent(x(upTo)), top: percent(top), color: cast.colour(seat) } },
      cast.piece(seat),
      named && h("span", cast.who(seat), upTo === cast.lastPoint && h("small", h("bdi", cast.total(seat)))),
    ),
  );
  return h(
    "div.race",
    { role: "img", "aria-label": figures.label, dir: "ltr", class: { named } },
    h(
      "div.course",
      figures.marks.map(({ score, label }) => h("p.height", { style: { top: percent(y(score)) } }, label)),
      upTo >= turn.at && h("div.turn-line", { style: { left: percent(x(turn.at)) } }),
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, drawn),
      runners,
    ),
  );
}

/** @param {Cast} cast */
export function turningPoint(cast) {
  const { race: figures, turning_point: turn } = cast.story;
  return h(
    "div.turning",
    // Translators: The moment that decided a game. {time} is such as "Round 12".
    h("p.eyebrow", t("The turning point: {time}", { time: figures.times[turn.at] })),
    h("p.what", h("b", turn.title), " · ", cast.several(turn.seats)),
    turn.text && h("p.why", turn.text),
  );
}

/** Lays out the TV's show, which takes about half a minute however many played. */

/** @import { Cast } from "./cast.js" */
/** @import { Cue } from "./types.js" */
import * as sounds from "./sounds.js";

const MS = { start: 900, race: 8000, turn: 4000, finish: 1600, awards: 11_000, award: 2800, winner: 4500 };
const TO_READ_THE_LAST_MS = 1500;
const STRIDE_MS = 330;

/** Says how long after its start a show names the winner, to within a stride or two. @param {number} seats */
export function msToTheWinner(seats) {
  const race = MS.start + MS.race + 2 * STRIDE_MS + MS.turn + MS.finish;
  return race + Math.min(MS.award * seats, MS.awards) + TO_READ_THE_LAST_MS;
}

/** Runs the race between two points, a note to each stride. @param {number} from @param {number} to @param {number} last */
function run(from, to, last) {
  const strides = Math.ceil((((to - from) / (last || 1)) * MS.race) / STRIDE_MS);
  const point = (/** @type {number} */ stride) => from + ((to - from) * stride) / strides;
  return Array.from({ length: strides }, (_, stride) => ({
    act: /** @type {const} */ ("race"),
    ms: STRIDE_MS,
    from: point(stride),
    to: point(stride + 1),
    sound: () => sounds.stride(point(stride) / last),
  }));
}

/** @param {Cast} cast @param {boolean} moving If not, the race stands whole from the start. @returns {Cue[]} */
export function cues(cast, moving) {
  const { lastPoint: last, ranking } = cast;
  const { at } = cast.story.turning_point;
  /** @param {Cue["act"]} act @param {number} point @param {number} ms @returns {Cue} */
  const stand = (act, point, ms) => ({ act, ms, from: point, to: point });
  const turn = { ...stand("turn", moving ? at : last, MS.turn), sound: sounds.turn };
  const race = moving
    ? [
        stand("race", 0, MS.start),
        ...run(0, at, last),
        turn,
        ...run(at, last, last),
        stand("race", last, MS.finish),
      ]
    : [stand("race", last, MS.race / 2), turn];
  /** @type {Cue[]} */
  const awards = ranking.map((_, index) => ({
    act: "awards",
    given: index + 1,
    ms:
      Math.min(MS.award, MS.awards / ranking.length) +
      (index === ranking.length - 1 ? TO_READ_THE_LAST_MS : 0),
    sound: () => sounds.award(index),
  }));
  return [...race, ...awards, { act: "winner", ms: MS.winner, sound: sounds.fanfare }];
}

/** Lists, for each task of app/lessons/karuba.py, the controls that do it, in the order of tapping. */

/** @import { Tap } from "../../shell/types.js" */

const CONFIRM = ".options .primary";

/** @param {string} id */
const square = (id) => `[data-square="${id}"]`;

/** Points at the first of the cells, and at Confirm once any of them is drafted. @param {string[]} cells @returns {Tap[]} */
function lay(...cells) {
  return [square(cells[0]), [CONFIRM, cells.map((cell) => `${square(cell)}.drafted`).join()]];
}

/** @param {string} from @param {string} to @returns {Tap[]} */
function walk(from, to) {
  return [square(from), `${square(to)}.lit`, [CONFIRM, `${square(to)}.lit.drafted`]];
}

/** @type {Record<string, Tap[]>} */
export const TAPS = {
  lay: lay("A2"),
  "lay-treasure": lay("B2"),
  walk: walk("blue beach", "B2"),
  bend: lay("C2"),
  join: lay("C1"),
  race: walk("B2", "blue temple"),
  "next-path": lay("A4", "B4", "C4", "D4", "E4", "F4"),
};

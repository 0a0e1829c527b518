/** The phrases that several parts of the table share. */

/** @import { Action } from "../shell/types.js" */
/** @import { Table } from "./table.js" */
/** @import { Data, Island } from "./types.js" */
import { textOf } from "../shell/dom.js";
import { count, listed } from "../shell/wording.js";

/** @type {Record<string, string>} */
const SIDES = { N: "north", E: "east", S: "south", W: "west" };

/** "tile 13, with paths east and west". @param {Data} data @param {number} number */
export function tileWords({ tiles }, number) {
  return `tile ${number}, with paths ${textOf(listed([...tiles[number].exits].map((side) => SIDES[side])))}`;
}

/** @param {string} what @param {{ cell: string, side: string }} spot */
export function besideWords(what, { cell, side }) {
  return `${what}, ${SIDES[side]} of ${cell}`;
}

/** @param {Data} data @param {Island} island @param {string} cell */
export function cellWords(data, { tiles, treasure, explorers }, cell) {
  const explorer = data.colours.find((colour) => explorers[colour] === cell);
  const parts = [
    cell,
    tiles[cell] ? tileWords(data, tiles[cell]) : "empty",
    treasure[cell] && `a ${treasure[cell]}`,
    explorer && `${explorer} explorer`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Why an explorer has no move. @param {Table} table @param {string} colour */
export function stuckWords({ island }, colour) {
  const place = island?.explorers[colour];
  if (place === "temple") return `The ${colour} explorer has reached its temple.`;
  return `The ${colour} explorer has no free path to step onto.`;
}

/** Why a tap on a tile or a temple did nothing. @param {Table} table */
export function outOfReachWords({ draft }) {
  return draft.explorer
    ? `The ${draft.explorer} explorer cannot get there this round.`
    : "Lay the tile on an empty cell. To walk, tap an explorer first.";
}

/** A choice, and what it comes to. @param {Table} table @param {Action} choice @returns {[string, string]} */
export function choiceWords({ data, view, island }, { type, cell, colour, to }) {
  if (type === "pass") return ["Pass", "The tile is thrown away"];
  if (type === "place") {
    const { treasure } = data.tiles[view.tile ?? 0];
    return [`Lay it on ${cell}`, treasure ? `A ${treasure} will lie there` : ""];
  }
  if (to === "temple")
    return [`Walk ${colour} into its temple`, `Win ${count(view.stacks[colour][0], "point")}`];
  const treasure = island?.treasure[to];
  return [
    `Walk ${colour} to ${to}`,
    treasure ? `Pick up the ${treasure}: ${count(data.points[treasure], "point")}` : "",
  ];
}

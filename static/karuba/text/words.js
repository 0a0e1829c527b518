/** Holds the phrases that describe the island, and say why a tap on it did nothing. */

/** @import { Table } from "../table.js" */
/** @import { Data, Island, Spot } from "../types.js" */
import { listed, t, tc, textOf } from "../../shell/sdk.js";
import { EXPLORER, EXPLORER_AS_SUBJECT } from "./colours.js";

/** @type {Record<string, string>} */
const SIDES = {
  N: tc("direction", "north"),
  E: tc("direction", "east"),
  S: tc("direction", "south"),
  W: tc("direction", "west"),
};

const TREASURE = {
  crystal: t("a crystal"),
  // Translators: A gold nugget.
  nugget: t("a nugget"),
};

/** Joins those facts about a square that hold. @param {(string | false | undefined)[]} all */
export function facts(...all) {
  return textOf(listed(all.filter(Boolean), "comma"));
}

/** Describes a tile, as in "tile 13, with paths east and west". @param {Data} data @param {number} number */
export function tileWords({ tiles }, number) {
  const directions = textOf(listed([...tiles[number].exits].map((side) => SIDES[side])));
  // Translators: For a screen reader. {directions} is such as "east and west".
  return t("tile {number}, with paths {directions}", { number, directions });
}

/** Says where on the rim a spot is. @param {Spot} spot */
export function besideWords({ cell, side }) {
  // Translators: For a screen reader: where a piece stands. {cell} is a square's name, such as B5.
  if (side === "N") return t("north of {cell}", { cell });
  if (side === "E") return t("east of {cell}", { cell });
  return side === "S" ? t("south of {cell}", { cell }) : t("west of {cell}", { cell });
}

/** @param {Data} data @param {Island} island @param {string} cell */
export function cellWords(data, { tiles, treasure, explorers }, cell) {
  const explorer = data.colours.find((colour) => explorers[colour] === cell);
  return facts(
    cell,
    tiles[cell] ? tileWords(data, tiles[cell]) : tc("cell of the island", "empty"),
    TREASURE[treasure[cell]],
    explorer && EXPLORER[explorer],
  );
}

/** Says why an explorer has no move. @param {Table} table @param {string} colour */
export function stuckWords({ island }, colour) {
  const explorer = EXPLORER_AS_SUBJECT[colour];
  // Translators: {explorer} is such as "The blue explorer", in the form for a subject.
  if (island?.explorers[colour] === "temple") return t("{explorer} has reached its temple.", { explorer });
  // Translators: {explorer} is such as "The blue explorer", in the form for a subject.
  return t("{explorer} has no free path to step onto.", { explorer });
}

/** Says why a tap on a tile or a temple did nothing. @param {Table} table */
export function outOfReachWords({ draft }) {
  if (!draft.explorer) return t("Lay the tile on an empty cell. To walk, tap an explorer first.");
  // Translators: {explorer} is such as "The blue explorer", in the form for a subject.
  return t("{explorer} cannot get there this round.", { explorer: EXPLORER_AS_SUBJECT[draft.explorer] });
}

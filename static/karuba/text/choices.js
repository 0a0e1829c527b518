/** Words a player's choice for the round, and what it comes to. */

/** @import { Action } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { t, tc, tn } from "../../shell/sdk.js";
import { EXPLORER_AS_OBJECT } from "./colours.js";

/** Names a choice, as in "Lay it on B5". @param {Action} choice */
export function choiceWords({ type, cell, colour, to }) {
  if (type === "pass") return tc("do nothing this turn", "Pass");
  // Translators: "It" is the round's tile. {cell} is a square's name, such as B5.
  if (type === "place") return t("Lay it on {cell}", { cell });
  const explorer = EXPLORER_AS_OBJECT[colour];
  // Translators: {explorer} is such as "blue", from the context "explorer as object".
  if (to === "temple") return t("Walk {explorer} into its temple", { explorer });
  // Translators: {explorer} is such as "blue", from the context "explorer as object".
  return t("Walk {explorer} to {cell}", { explorer, cell: to });
}

/** Recalls a choice that is confirmed. @param {Action} choice */
export function chosenWords({ type, cell, colour, to }) {
  // Translators: To pass is to do nothing this round.
  if (type === "pass") return t("Your choice: <b>pass</b>.");
  // Translators: "It" is the round's tile.
  if (type === "place") return t("Your choice: <b>lay it on {cell}</b>.", { cell });
  const explorer = EXPLORER_AS_OBJECT[colour];
  // Translators: {explorer} is such as "blue", from the context "explorer as object".
  if (to === "temple") return t("Your choice: <b>walk {explorer} into its temple</b>.", { explorer });
  // Translators: {explorer} is such as "blue", from the context "explorer as object".
  return t("Your choice: <b>walk {explorer} to {cell}</b>.", { explorer, cell: to });
}

/** Says what a choice comes to, if to anything. @param {Table} table @param {Action} choice */
export function outcomeWords({ data, view, island }, { type, colour, to }) {
  if (type === "pass") return t("The tile is thrown away.");
  if (type === "place") {
    const { treasure } = data.tiles[view.tile ?? 0];
    if (!treasure) return null;
    return treasure === "crystal" ? t("A crystal will lie there.") : t("A nugget will lie there.");
  }
  // Translators: What the player gains by confirming this move.
  if (to === "temple") return tn("Win {count} point.", "Win {count} points.", view.stacks[colour][0]);
  const treasure = island?.treasure[to];
  if (!treasure) return null;
  const points = data.points[treasure];
  return treasure === "crystal"
    ? tn("Pick up the crystal: {count} point.", "Pick up the crystal: {count} points.", points)
    : tn("Pick up the nugget: {count} point.", "Pick up the nugget: {count} points.", points);
}

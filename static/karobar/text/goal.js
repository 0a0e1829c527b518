/** Words the goal, and where this player stands. */

/** @import { Table } from "../table.js" */
import { placeWords, t, tn } from "../../shell/sdk.js";
import { rupees } from "./words.js";

/** @param {Table} table */
export function goal({ view: { quarters } }) {
  return quarters
    ? t("Have the highest net worth when the Closing Bell rings, after Quarter {quarters}.", { quarters })
    : t("Be the last player who is not bankrupt.");
}

/** @param {Table} table */
function shortGoal({ view: { quarter, quarters } }) {
  // Translators: Very short: the goal of a game with no last Quarter.
  if (!quarters) return t("Last one not bankrupt wins");
  // Translators: Very short: the goal, during the last Quarter.
  if (quarter >= quarters) return t("Richest wins after this Quarter");
  // Translators: Very short: the goal. The number leaves out the present Quarter.
  return tn(
    "Richest wins in {count} more Quarter",
    "Richest wins in {count} more Quarters",
    quarters - quarter,
  );
}

/** @param {Table} table */
export function standingFacts(table) {
  const { players } = table.view;
  const own = table.you === null ? null : players[table.you];
  if (!own || own.out) return [shortGoal(table)];
  const rivals = players.filter((player) => player !== own && !player.out).map(({ worth }) => worth);
  const yours = { place: placeWords(own.worth, rivals), score: rupees(own.worth) };
  // Translators: Very short. {place} is such as "2nd", and {score} is your net worth or your points.
  return [shortGoal(table), t("You: <b>{place}</b>, {score}", yours)];
}

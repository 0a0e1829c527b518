/** The story of a game of Karobar. */

/** @import { Tale } from "../../afterwards/story/teller.js" */
/** @import { Teller } from "./types.js" */
import { say } from "../../shell/dom.js";
import { count } from "../../shell/wording.js";
import { rupees } from "../words.js";
import { auctions } from "./auctions.js";
import { deals } from "./deals.js";
import { deeds } from "./deeds.js";
import { fortunes } from "./fortunes.js";
import { luck } from "./luck.js";

/** @param {Teller} teller @returns {Tale} */
export function tell(teller) {
  const { view, result } = teller;
  return {
    opening: opening(teller),
    standing: (seat) => view.players[seat].out ?? rupees(result.scores[seat]),
    episodes: [fortunes, deeds, auctions, deals, luck].map((episode) => episode(teller)),
  };
}

/** @param {Teller} teller */
function opening(teller) {
  const { view, result, ranking } = teller;
  const [first, second] = ranking;
  const [worth, length] = [rupees(result.scores[first]), count(view.quarter, "Quarter")];
  if (result.reason === "last_player")
    return say`After ${length} nobody else was left standing, and ${teller.who(first)} was worth ${worth}.`;
  if (result.winners.length > 1)
    return `The Closing Bell rang after ${length} on a dead heat, at ${worth} each.`;
  const margin = result.scores[first] - result.scores[second];
  const gap = margin
    ? say`${rupees(margin)} more than ${teller.who(second)}`
    : say`the same as ${teller.who(second)}, but with more of it in cash`;
  return say`When the Closing Bell rang after ${length}, ${teller.who(first)} was worth ${worth}: ${gap}.`;
}

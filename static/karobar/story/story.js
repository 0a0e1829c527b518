/** Tells the story of a game of Karobar. */

/** @import { Tale } from "../../afterwards/sdk.js" */
/** @import { Teller } from "./types.js" */
import { t, tn } from "../../shell/sdk.js";
import { rupees } from "../text/words.js";
import { auctions } from "./auctions.js";
import { deals } from "./deals.js";
import { deeds } from "./deeds.js";
import { fortunes } from "./fortunes.js";
import { luck } from "./luck.js";

const OUT = {
  // Translators: Stands under a player's name in the result, in place of their net worth.
  bankrupt: t("bankrupt"),
  // Translators: Stands under the name of a player who gave up, in the result.
  resigned: t("resigned"),
};

/** @param {Teller} teller @returns {Tale} */
export function tell(teller) {
  const { view, result } = teller;
  return {
    opening: opening(teller),
    standing: (seat) => {
      const { out } = view.players[seat];
      return out ? OUT[out] : rupees(result.scores[seat]);
    },
    episodes: [fortunes, deeds, auctions, deals, luck].map((episode) => episode(teller)),
  };
}

/** @param {Teller} teller */
function opening(teller) {
  const { view, result, ranking } = teller;
  const [first, second] = ranking;
  const winner = { player: teller.who(first), worth: rupees(result.scores[first]) };
  if (result.reason === "last_player")
    return tn(
      "After {count} Quarter nobody else was left standing, and {player} was worth {worth}.",
      "After {count} Quarters nobody else was left standing, and {player} was worth {worth}.",
      view.quarter,
      winner,
    );
  if (result.winners.length > 1)
    return tn(
      "The Closing Bell rang after {count} Quarter on a dead heat, at {worth} each.",
      "The Closing Bell rang after {count} Quarters on a dead heat, at {worth} each.",
      view.quarter,
      winner,
    );
  const margin = result.scores[first] - result.scores[second];
  const finish = { ...winner, rival: teller.who(second), margin: rupees(margin) };
  return margin
    ? tn(
        "When the Closing Bell rang after {count} Quarter, {player} was worth {worth}: {margin} more than {rival}.",
        "When the Closing Bell rang after {count} Quarters, {player} was worth {worth}: {margin} more than {rival}.",
        view.quarter,
        finish,
      )
    : tn(
        "When the Closing Bell rang after {count} Quarter, {player} was worth {worth}: the same as {rival}, but with more of it in cash.",
        "When the Closing Bell rang after {count} Quarters, {player} was worth {worth}: the same as {rival}, but with more of it in cash.",
        view.quarter,
        finish,
      );
}

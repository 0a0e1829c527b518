/** Words the status line, which says what the table waits for, and from whom. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Table } from "../table.js" */
/** @import { Question } from "../types.js" */
import { t, tn } from "../../shell/sdk.js";
import { pickWords } from "./picks.js";

/** @param {Table} table @returns {Child} */
export function status(table) {
  const { view, shown } = table;
  if (table.narration) return table.narration;
  if (shown.result) return table.winnerWords(shown.result.winners);
  if (table.session.hasAnsweredAhead === "yes") return t("You have answered ahead.");
  if (!view.question || table.hasAnsweredAhead) return "…";
  const inPlay = view.question.kind === "offer" ? view.centre : view.abilities.at(-1);
  const card = table.data.cards[inPlay ?? ""]?.name;
  return view.question.seat === table.you
    ? askingWords(view.question, card)
    : waitingWords(view.question, card, table.who(view.question.seat));
}

/** @param {Question} question @param {string} card The name of the card in play. */
function askingWords(question, card) {
  switch (question.kind) {
    case "play":
      return question.extra ? t("Play another card?") : t("Your turn: play a card");
    case "player":
      // Translators: Asks on which player the card is to be used.
      return t("{card}: on whom?", { card });
    case "card": {
      const values = { card, request: pickWords(question).ask, number: question.times };
      if (question.times > 1 && question.to !== "well") {
        // Translators: {request} is such as "pick a card to take". {number} cards are still to be picked.
        return t("{card}: {request} ({number} to go)", values);
      }
      // Translators: {request} is such as "pick a card to take".
      return t("{card}: {request}", values);
    }
    case "number":
      // Translators: Asks how many cards you will take.
      return t("{card}: how many from the Well?", { card });
    case "offer":
      return t("Take {card} for your next life?", { card });
    default:
      return tn("Spend {count} ring to climb?", "Spend {count} rings to climb?", question.short);
  }
}

/** @param {Question} question @param {string} card The name of the card in play. @param {Child} player */
function waitingWords({ kind, extra }, card, player) {
  switch (kind) {
    case "play":
      if (extra) return t("{player} may play again", { player });
      // Translators: The table waits for the player to do this. So too in the next five.
      return t("{player} to play a card", { player });
    case "player":
      // Translators: To aim a card is to pick the player on whom it is used.
      return t("{player} to aim {card}", { player, card });
    case "card":
      // Translators: {card} is the card whose ability asks for the pick.
      return t("{player} to pick a card for {card}", { player, card });
    case "number":
      return t("{player} to pick how many Well cards", { player });
    case "offer":
      return t("{player} to take or refuse {card}", { player, card });
    default:
      return t("{player} to spend rings, or keep them", { player });
  }
}

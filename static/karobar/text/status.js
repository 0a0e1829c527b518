/** Words the status line, which says what the table waits for, and from whom. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Table } from "../table.js" */
/** @import { Question } from "../types.js" */
import { t } from "../../shell/sdk.js";
import { rupees } from "./words.js";

/** @param {Table} table @returns {Child} */
export function status(table) {
  const { view, shown, you } = table;
  if (table.narration) return table.narration;
  if (shown.result) return table.winnerWords(shown.result.winners);
  const { question } = view;
  if (question?.kind === "auction") return auctionWords(table, question);
  if (question) return question.seat === you ? yourQuestion(table, question) : theirQuestion(table, question);
  return view.current === you ? yourTurn(table) : theirTurn(table);
}

/** @param {Table} table */
function yourTurn(table) {
  const { stage, players, current } = table.view;
  if (stage === "done") return endingWords(table);
  if (stage === "bonus") return t("Doubles! Roll again");
  return players[current].held ? t("You are in the Hold") : t("Your turn to roll");
}

/** @param {Table} table */
function theirTurn(table) {
  const { stage, players, current, last_turn: isLast } = table.view;
  const player = table.who(current);
  // Translators: The table is waiting for this player, whose turn is the last of the game.
  if (stage === "done" && isLast) return t("{player} to end the last turn", { player });
  // Translators: The table is waiting for this player to do so.
  if (stage === "done") return t("{player} to end the turn", { player });
  // Translators: The table is waiting for this player to do so.
  if (stage === "bonus") return t("{player} to roll again", { player });
  // Translators: The table is waiting for this player, who is in the Hold, to roll the dice.
  if (players[current].held) return t("{player} to roll, from the Hold", { player });
  // Translators: The table is waiting for this player to roll the dice.
  return t("{player} to roll", { player });
}

/** @param {Table} table */
function endingWords(table) {
  if (table.view.last_turn) return t("The game’s last turn");
  if (table.collection) return t("Your loan is due next Quarter");
  return table.legal("build") ? t("Build, or end your turn") : t("Anything else? Then end your turn");
}

/** @param {Table} table @param {Question} auction */
function auctionWords(table, { space, sealed, lot }) {
  const place = table.data.board[space].name;
  const answered = table.hasAnsweredAhead ? [...sealed, table.you] : sealed;
  const waited = table.shown.waiting_on.filter((seat) => !answered.includes(seat));
  if (waited.includes(table.you ?? -1)) {
    // Translators: Tells you to bid. The Lot is the deed that is auctioned as a Quarter opens.
    return lot ? t("The Lot: bid for {place}", { place }) : t("Seal your bid for {place}", { place });
  }
  if (!waited.length) return t("All envelopes for {place} are sealed", { place });
  // Translators: The table is waiting for their bids. {players} is one name or several.
  return t("{players} to bid for {place}", { players: table.several(waited), place });
}

/** @param {Table} table */
function diceTotal({ view }) {
  return (view.dice ?? []).reduce((sum, die) => sum + die, 0);
}

/** @param {Table} table @param {Question} debt */
function owed(table, { amount, creditors }) {
  return { amount: rupees(amount), creditor: creditorWords(table, creditors) };
}

/** @param {Table} table @param {Question} question @returns {Child} */
function yourQuestion(table, question) {
  switch (question.kind) {
    case "nudge": {
      const [total, seconds] = [diceTotal(table), table.routine.left];
      if (seconds === null) return t("You rolled {total}. Keep it, or Nudge?", { total });
      // Translators: A countdown, after which your piece moves.
      return t("You rolled {total}. Moving in {seconds}…", { total, seconds });
    }
    case "purchase":
      return t("Buy {place}, or auction it?", { place: table.data.board[question.space].name });
    case "flight":
      return question.free ? t("Pick your Free Flight") : t("Take a flight?");
    case "audit":
      return t("Audit! The fine, or the Hold?");
    case "exchange":
      return t("Do a deal at the Exchange?");
    case "debt":
      return t("You owe {amount} to {creditor}", owed(table, question));
    case "newsroom":
      return t("Pick the next Headline");
  }
}

/** @param {Table} table @param {Question} question @returns {Child} */
function theirQuestion(table, question) {
  const player = table.who(question.seat);
  switch (question.kind) {
    case "nudge":
      // Translators: The table is waiting for this player to choose. {total} is what the dice show.
      return t("{player} to keep the {total}, or Nudge", { player, total: diceTotal(table) });
    case "purchase":
      // Translators: The table is waiting for this player to choose.
      return t("{player} to buy {place}, or auction it", {
        player,
        place: table.data.board[question.space].name,
      });
    case "flight":
      // Translators: The table is waiting for this player to choose.
      if (question.free) return t("{player} to pick a Free Flight", { player });
      // Translators: The table is waiting for this player to choose.
      return t("{player} to fly, or stay", { player });
    case "audit":
      // Translators: The table is waiting for this player to choose.
      return t("{player} to pay the fine, or go to the Hold", { player });
    case "exchange":
      // Translators: The table is waiting for this player to buy or sell a deed.
      return t("{player} to deal at the Exchange", { player });
    case "debt":
      return t("{player} owes {amount} to {creditor}", { player, ...owed(table, question) });
    case "newsroom":
      // Translators: The table is waiting for this player to choose.
      return t("{player} to pick the next Headline", { player });
  }
}

/** @param {Table} table @param {number[]} creditors */
export function creditorWords(table, creditors) {
  // Translators: Fills {creditor}, those to whom money is owed. Use the form that goes with "to".
  return creditors.length > 1 ? t("the other players") : table.whom(creditors[0] ?? null);
}

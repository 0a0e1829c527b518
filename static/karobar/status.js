/** The one line that says what the table waits for, and from whom. */

/** @import { Child } from "../shell/dom.js" */
/** @import { Table } from "./table.js" */
/** @import { Question } from "./types.js" */
import { say } from "../shell/dom.js";
import { rupees } from "./words.js";

/** @param {Table} table @returns {Child} */
export function status(table) {
  const { view, shown, you } = table;
  if (table.narration) return table.narration;
  if (shown.result) return table.winnerWords(shown.result.winners);
  if (view.question) return questionWords(table, view.question);
  const who = table.who(view.current);
  const yours = view.current === you;
  if (view.stage === "done")
    return yours
      ? table.legal("build")
        ? "Build, or end your turn"
        : "Anything else? Then end your turn"
      : say`${who} to end the turn`;
  if (view.stage === "bonus") return yours ? "Doubles! Roll again" : say`${who} to roll again`;
  if (view.players[view.current].held)
    return yours ? "You are in the Hold" : say`${who} to roll, from the Hold`;
  return yours ? "Your turn to roll" : say`${who} to roll`;
}

/** @param {Table} table @param {Question} question @returns {Child} */
function questionWords(table, question) {
  const place = table.data.board[question.space]?.name;
  if (question.kind === "auction") {
    const waited = table.shown.waiting_on.filter((seat) => !question.sealed.includes(seat));
    if (waited.includes(table.you ?? -1)) return `Seal your bid for ${place}`;
    if (!waited.length) return `All envelopes for ${place} are sealed`;
    return say`${table.several(waited)} to bid for ${place}`;
  }
  const total = (table.view.dice ?? []).reduce((sum, die) => sum + die, 0);
  const owed =
    question.kind === "debt" &&
    say`${rupees(question.amount)} to ${creditorWords(table, question.creditors)}`;
  /** @type {Record<string, [Child, Child]>} */
  const words = {
    nudge: [`You rolled ${total}. Keep it, or Nudge?`, `to keep the ${total}, or Nudge`],
    purchase: [`Buy ${place}, or auction it?`, `to buy ${place}, or auction it`],
    flight: question.free
      ? ["Pick your Free Flight", "to pick a Free Flight"]
      : ["Take a flight?", "to fly, or stay"],
    audit: ["Audit! The fine, or the Hold?", "to pay the fine, or go to the Hold"],
    exchange: ["Do a deal at the Exchange?", "to deal at the Exchange"],
    debt: [say`You owe ${owed}`, say`owes ${owed}`],
    newsroom: ["Pick the next Headline", "to pick the next Headline"],
  };
  const [yours, theirs] = words[question.kind];
  return question.seat === table.you ? yours : say`${table.who(question.seat)} ${theirs}`;
}

/** @param {Table} table @param {number[]} creditors */
export function creditorWords(table, creditors) {
  return creditors.length > 1 ? "the other players" : table.whom(creditors[0] ?? null);
}

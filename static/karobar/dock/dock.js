/** The paper under the player's thumb: what the table waits for, and the decision if it is theirs. */

/** @import { Table } from "../table.js" */
import { hint } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { afterwards } from "../../shell/furniture.js";
import { optionButtons } from "../../shell/options.js";
import { status } from "../status.js";
import { bidding } from "./bid.js";
import { choices } from "./choices.js";

/** @type {Record<string, string>} */
const HINTS = {
  nudge: "A Nudge moves you one space fewer or more. You have only a few.",
  auction: "Bid what it is worth to you: the winner pays just over the second bid.",
  debt: "Play waits while you raise the money. It is paid as soon as you have it.",
};

/** @param {Table} table */
export function dock(table) {
  const { view, shown, session } = table;
  const { question } = view;
  const decider = question?.kind === "auction" ? null : (question?.seat ?? view.current);
  const advice = table.waitedOn && question && HINTS[question.kind];
  return [
    h("p.status", decider !== null && !shown.result && table.piece(decider), h("span", status(table))),
    advice && hint(question.kind, `${shown.code} ${question.id}`, advice),
    optionButtons(session, choices(table), question?.kind),
    question?.kind === "auction" && bidding(table, question),
    afterwards(table, ["See the board", "See the reckoning"]),
    table.waiting.draw(),
  ];
}

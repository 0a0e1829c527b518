/** Tells a player who has a question to answer, before they tap, that their other business must wait. */

/** @import { Table } from "../table.js" */
import { h, icon, t } from "../../shell/sdk.js";
import { sentences } from "../text/punctuation.js";

const PAID_FROM_HAND = ["purchase", "auction", "flight", "audit", "exchange"];

/** Says whether money raised now would come too late for this player's question. @param {Table} table */
export function isTooLateToRaise({ view: { question }, waitedOn }) {
  return waitedOn && PAID_FROM_HAND.includes(question?.kind ?? "");
}

/** @param {Table} table */
function words(table) {
  const kind = table.waitedOn && table.view.question?.kind;
  if (kind === "nudge") return t("What you choose here waits until after your move, and any purchase.");
  return (
    isTooLateToRaise(table) &&
    sentences(
      t("Only cash in hand counts now. Mortgages, loans and deals must wait, so next time raise it first."),
      kind === "purchase" && t("You can bid what you have at its auction."),
    )
  );
}

/** Draws nothing for a rival's question, since a notice that came and went would move the sheet. @param {Table} table */
export function mustWait(table) {
  const notice = words(table);
  return notice ? h("p.hint.must-wait", icon("clock"), h("span", notice)) : null;
}

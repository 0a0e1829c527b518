/** Draws the dock, which has what the table waits for, and the decision if it is this player's. */

/** @import { Table } from "../table.js" */
import { endButtons, firstTip, h, icon, optionButtons, standing, t } from "../../shell/sdk.js";
import { inCircuit } from "../cards/art.js";
import { stakes } from "../circuits.js";
import { seizes } from "../text/costs.js";
import { standingFacts } from "../text/goal.js";
import { status } from "../text/status.js";
import { buildingTip, questionTip } from "../text/tips.js";
import { rupees } from "../text/words.js";
import { bidding } from "./bid.js";
import { choices } from "./choices.js";
import { recap } from "./recap.js";

/** @param {Table} table */
export function dock(table) {
  const { view, shown, session } = table;
  const { question } = view;
  const decider = question?.kind === "auction" ? null : (question?.seat ?? view.current);
  // What is being narrated may be about another player.
  const piece = decider !== null && !shown.result && !table.narration && table.piece(decider);
  // A first-time tip gives way to whatever is more pressing.
  const hasRoomForTip = !table.routine.action && table.queue.isEmpty;
  // Before the buttons, which say how long is left.
  const countdown = table.routine.follow();
  table.builder.follow();
  return [
    countdown,
    h("p.status", piece, h("span", table.statusLine(status(table)))),
    hasRoomForTip && firstTip(session, questionTip(table) ?? buildingTip(table)),
    reminders(table),
    optionButtons(session, choices(table), question?.kind ?? (table.collection ? "collection" : undefined)),
    question?.kind === "auction" && bidding(table, question),
    endButtons(table, [t("See the board"), t("See the reckoning")]),
    table.queue.draw(),
    recap(table),
    !shown.result && standing(standingFacts(table)),
  ];
}

/** Lists what bears on the decision and is not on its buttons. @param {Table} table */
function reminders(table) {
  const { collection, view, data } = table;
  const onSale = table.waitedOn && ["purchase", "auction"].includes(view.question?.kind ?? "");
  const atStake = onSale && stakes(table, view.question?.space);
  return [
    atStake &&
      h(
        "p.reminder.stakes",
        { class: inCircuit(data.board[view.question?.space]) },
        h("span.band"),
        h("span", atStake),
      ),
    collection &&
      (table.waitedOn || seizes(collection)) &&
      !table.legal("end_turn") &&
      h(
        "p.reminder.urgent",
        icon("warning"),
        t("Your loan of {amount} is due next Quarter", { amount: rupees(collection.owed) }),
      ),
  ];
}

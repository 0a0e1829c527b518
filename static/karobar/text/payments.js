/** Words each payment as a line of the log. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { h, t } from "../../shell/sdk.js";
import { rupees } from "./words.js";

/** @param {Table} table @param {GameEvent} payment @param {string} place @returns {Child} */
export function paymentWords(table, payment, place) {
  const amount = h("b", rupees(payment.amount));
  const paid = { player: table.who(payment.payer), amount, place };
  const got = { player: table.who(payment.payee), amount, place };
  const [payer, payee] = [table.who(payment.payer), table.whom(payment.payee)];
  switch (payment.reason) {
    case "meridian_passing":
      return t("On the way, {player} passed Zero Meridian and collected {amount}.", {
        player: payee,
        amount,
      });
    case "meridian_landing":
      return t("{player} collected {amount} for stopping right on Zero Meridian.", got);
    case "purchase":
      return t("{player} bought {place} for {amount}.", paid);
    case "dealt":
      // Translators: As the game starts, the player is handed this city, and pays the bank for it.
      return t("The bank dealt {place} to {player}, for {amount}.", {
        ...paid,
        player: table.whom(payment.payer),
      });
    case "auction":
      return t("{player} paid {amount} for {place}.", paid);
    case "commission":
      return t("{player} earned {amount} in commission.", got);
    case "rent":
      return t("{payer} paid {payee} {amount} rent for {place}.", { payer, payee, amount, place });
    case "fare":
      return t("{payer} paid {payee} a fare of {amount}.", { payer, payee, amount });
    case "duty":
      return t("{player} paid {amount} Customs Duty.", paid);
    case "levy":
      return t("{player} paid a Port Levy of {amount}.", paid);
    case "fine":
      return t("{player} paid the Audit fine of {amount}.", paid);
    case "bond":
      // Translators: The bond is like bail: it frees a player from the Hold.
      return t("{player} paid the bond of {amount}.", paid);
    case "sale":
      return t("{player} sold {place} to the bank for {amount}.", got);
    case "building":
      return t("{player} spent {amount} on building.", paid);
    case "building_sale":
      return t("{player} sold a building in {place} for {amount}.", got);
    case "mortgage":
      return t("{player} mortgaged {place} for {amount}.", got);
    case "lift":
      // Translators: The player paid this to end the mortgage.
      return t("{player} lifted the mortgage on {place} for {amount}.", paid);
    case "loan":
      return t("{player} borrowed {amount}.", got);
    case "repayment":
      return t("{player} repaid {amount}.", paid);
    case "collection":
      return t("The bank collected {amount} from {player}.", { player: table.whom(payment.payer), amount });
    case "seizure":
      // Translators: The bank seized the player's deed, and counted this much for it towards the loan.
      return t("The bank took {place}, and credited {player} with {amount}.", { ...got, player: payee });
    case "grant":
      return t("{player} got the Underdog Grant of {amount}.", got);
    default:
      return t("{payer} paid {payee} {amount}.", { payer, payee, amount });
  }
}

/** Shows the open offers to everyone, and lets their receiver answer. */

/** @import { Table } from "../table.js" */
/** @import { DealCost, Offer } from "../types.js" */
import { askFirst, button, h, t, tc } from "../../shell/sdk.js";
import { sideWords } from "../text/words.js";
import {
  cashAfter,
  circuitChanges,
  offerTerms,
  valuationOf,
  valueWords,
  worthChange,
} from "./offer-terms.js";

/** @param {Table} table @param {Offer} offer */
async function accept(table, offer) {
  const [got, given] = [offer.give, offer.take].map((side, index) =>
    // Translators: A list of the things on one side of a deal, and their value.
    t("{things} (worth {amount})", {
      things: sideWords(table.data, side, table.view.deeds),
      amount: valueWords(valuationOf(table, offer))[index],
    }),
  );
  // Translators: Each value is a list of things.
  const words = t("You give {given}, and get {got}. A deal cannot be undone.", { given, got });
  if (
    offer.lopsided &&
    !(await askFirst({ title: t("Accept a Lopsided deal?"), words, yes: t("Accept"), no: t("Think again") }))
  )
    return;
  table.queue.add({ action: { type: "accept_offer", offer: offer.id }, partner: offer.sender });
}

/**
 * @param {Table} table @param {Offer} offer @param {(offer: Offer) => void} counter
 * @param {DealCost} [cost] For its receiver.
 */
export function offerCard(table, offer, counter, cost) {
  const { session, data } = table;
  const valuation = valuationOf(table, offer);
  const [decline, withdraw] = ["decline_offer", "withdraw_offer"].map((type) =>
    table.legal(type, { offer: offer.id }),
  );
  /** @param {string} type @param {() => unknown} answer */
  const instead = (type, answer) => () => {
    table.queue.giveWayTo({ action: { type, offer: offer.id } });
    answer();
  };
  // Translators: The heading of an offer.
  const from = t("From {sender} to {receiver}", {
    sender: table.whom(offer.sender),
    receiver: table.whom(offer.receiver),
  });
  return h(
    "li.offer",
    { key: offer.id, class: { incoming: decline } },
    h("h3.unseen", from),
    offer.lopsided && h("p.stamp", t("Lopsided")),
    circuitChanges(table, offer),
    offerTerms(table, { ...offer, ...valuation }),
    worthChange({ cost, ...valuation }),
    decline &&
      h(
        "div.answers",
        button(t("Accept"), {
          kind: cost?.steep ? "" : "primary",
          icon: "check",
          detail: cashAfter(table, offer.take, offer.give),
          why: offer.why_not && data.refusals[offer.why_not],
          press: () => accept(table, offer),
        }),
        // Translators: A short button, to answer with an offer of your own.
        button(tc("offer", "Counter"), { icon: "swap", press: instead("counter", () => counter(offer)) }),
        button(t("Decline"), { icon: "close", press: instead("decline_offer", () => session.act(decline)) }),
      ),
    // Translators: A button that takes your offer back.
    withdraw && h("div.row", button(tc("offer", "Withdraw"), { press: () => session.act(withdraw) })),
  );
}

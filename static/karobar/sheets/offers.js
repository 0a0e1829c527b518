/** Offers that are open: for all to see, and for their receiver to answer. */

/** @import { Table } from "../table.js" */
/** @import { Offer } from "../types.js" */
import { button, icon } from "../../shell/controls.js";
import { askFirst } from "../../shell/dialogs.js";
import { h, say } from "../../shell/dom.js";
import { rupees, sideWords } from "../words.js";
import { openDealRoom } from "./deal-room.js";

/** @param {Table} table @param {Pick<Offer, "sender" | "receiver" | "give" | "take" | "values">} offer */
export function offerTerms(table, { sender, receiver, give, take, values }) {
  /** @param {number} seat @param {Offer["give"]} side @param {number} value */
  const half = (seat, side, value) =>
    h(
      "div",
      table.piece(seat),
      h(
        "p",
        h("small", table.who(seat), seat === table.you ? " give" : " gives"),
        " ",
        h("b", sideWords(table.data, side)),
        value > 0 && value !== side.cash && h("small", ` worth ${rupees(value)}`),
      ),
    );
  return h("div.terms", half(sender, give, values[0]), half(receiver, take, values[1]));
}

/** @param {Table} table @param {Offer["completes"]} completed */
export function completions(table, completed) {
  return completed.map(({ seat, circuit }) =>
    h(
      "p.completes",
      { class: { [`in-${circuit}`]: true } },
      h("span.band"),
      h("span", say`Completes ${table.data.circuits[circuit].name} for ${table.whom(seat)}`),
    ),
  );
}

/** @param {Table} table @param {Offer} offer */
async function accept(table, offer) {
  const [get, give] = [offer.give, offer.take].map(
    (side, index) => say`${sideWords(table.data, side)} (worth ${rupees(offer.values[index])})`,
  );
  const words = say`You give ${give}, and get ${get}. A deal cannot be undone.`;
  if (
    offer.lopsided &&
    !(await askFirst({ title: "Accept a Lopsided deal?", words, yes: "Accept", no: "Think again" }))
  )
    return;
  table.waiting.add({
    action: { type: "accept_offer", offer: offer.id },
    label: "Accepting the offer",
    partner: offer.sender,
  });
}

/** @param {Table} table @param {Offer} offer @param {(offer: Offer) => void} counter */
export function offerCard(table, offer, counter) {
  const { session, data } = table;
  const [decline, withdraw] = ["decline_offer", "withdraw_offer"].map((type) =>
    table.legal(type, { offer: offer.id }),
  );
  const from = say`From ${table.whom(offer.sender)} to ${table.whom(offer.receiver)}`;
  return h(
    "li.offer",
    { key: offer.id, class: { incoming: decline } },
    h("h3", from),
    offer.lopsided && h("p.stamp", "Lopsided"),
    offerTerms(table, offer),
    completions(table, offer.completes),
    decline &&
      h(
        "div.row",
        button("Accept", {
          kind: "primary",
          why: offer.why_not && data.refusals[offer.why_not],
          press: () => accept(table, offer),
        }),
        button("Counter", { press: () => counter(offer) }),
        button("Decline", { press: () => session.act(decline) }),
      ),
    withdraw && h("div.row", button("Withdraw", { press: () => session.act(withdraw) })),
  );
}

/** Beside the board, one line each. @param {Table} table */
export function offerSlips(table) {
  const slips = table.view.offers.map((offer) => {
    const words = say`${table.who(offer.sender)} to ${table.whom(offer.receiver)}: ${sideWords(table.data, offer.give)} for ${sideWords(table.data, offer.take)}`;
    const content = [icon("deal"), h("span", words), offer.lopsided && h("b.stamp", "Lopsided")];
    const props = {
      type: "button",
      class: { incoming: offer.receiver === table.you },
      onclick: () => openDealRoom(table),
    };
    return h(
      "li",
      { key: offer.id },
      table.playing ? h("button.slip.paper", props, content) : h("p.slip.paper", content),
    );
  });
  return slips.length > 0 && h("ul.slips", { "aria-label": "Open offers" }, slips);
}

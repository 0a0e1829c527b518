/** Draws the form in which a player writes and seals a bid. */

/** @import { Action, Json } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Question } from "../types.js" */
import { andRedraw, button, h, readWholeNumber, redraw, t, tc } from "../../shell/sdk.js";
import { envelope } from "../cards/envelopes.js";
import { neededBy } from "../circuits.js";
import { rupees } from "../text/words.js";

/**
 * The preset bids are these parts of the list price. A Lot seldom goes under it, nor does a city that someone
 * needs.
 */
const PARTS = { usual: [0.5, 0.75, 1, 1.25], lot: [0.75, 1, 1.25, 1.5], needed: [1, 1.25, 1.5, 2] };

let draft = { of: "", typed: "", error: "", peeking: false };

/** @param {Table} table @param {Question} auction */
export function bidding(table, auction) {
  // The next player at a shared device must not find the last one's bid.
  const of = `${auction.id} ${table.you}`;
  if (draft.of !== of) draft = { of, typed: "", error: "", peeking: false };
  const [bid, pass] = [
    table.legal("bid", { auction: auction.id }),
    table.legal("pass", { auction: auction.id }),
  ];
  if (table.hasAnsweredAhead) return table.session.hasAnsweredAhead === "yes" && answeredAhead(table);
  if (bid && pass) return form(table, auction, bid, pass);
  const sealed = table.own?.envelope;
  if (!sealed || !auction.sealed.includes(table.you)) return null;
  const inside =
    // Translators: You made no bid.
    sealed === "pass" ? tc("auction", "You passed") : t("You bid {amount}", { amount: rupees(sealed) });
  const short = table.view.players[table.you ?? 0].cash < auction.opening;
  const words = short
    ? t("You passed: the opening bid is more than your cash.")
    : draft.peeking
      ? inside
      : t("Your envelope is sealed.");
  // Translators: A button that hides your sealed bid again.
  const cover = tc("envelope", "Cover");
  // Translators: A button that shows you your own sealed bid.
  const peek = button(draft.peeking ? cover : tc("envelope", "Peek"), {
    icon: "eye",
    press: andRedraw(() => (draft.peeking = !draft.peeking)),
  });
  return h("div.sealed", { class: table.livery(table.you) }, envelope(), h("p", words), !short && peek);
}

/** @param {Table} table */
function answeredAhead(table) {
  const press = table.session.answerAhead;
  // Translators: A button: change what you have answered ahead.
  const change = press && button(tc("answer", "Change"), { press });
  return h(
    "div.sealed",
    { class: table.livery(table.you) },
    envelope(),
    h("p", t("You have answered ahead.")),
    change,
  );
}

/** @param {number} bid @param {number} price @param {number} cash */
function riskWords(bid, price, cash) {
  // Translators: Your bid is this much more than the deed's list price. Keep it to one short line.
  if (bid > price)
    return t("{amount} over list: you may lose that in net worth", { amount: rupees(bid - price) });
  return t("If you win, you pay up to {bid} of your {cash}", { bid: rupees(bid), cash: rupees(cash) });
}

/** @param {Table} table @param {Question} auction @param {Action} bid @param {Action} pass */
function form(table, auction, bid, pass) {
  const { min, max, step } = bid.vary.amount;
  const { price } = table.data.board[auction.space];
  const { cash } = table.view.players[table.you ?? 0];
  const within = (/** @type {number} */ amount) =>
    Math.min(max, Math.max(min, Math.round(amount / step) * step));
  const parts =
    PARTS[neededBy(table, auction.space) !== undefined ? "needed" : auction.lot ? "lot" : "usual"];
  const reach = Math.min(price, max / Math.max(...parts));
  const presets = [
    ...new Set(parts.map((part) => within(min < price ? reach * part : price * (1 + part - parts[0])))),
  ];
  const written = readWholeNumber(draft.typed);
  // Translators: The deed's list price, your cash, and the lowest bid allowed.
  const limits = t("List {price} · Your cash {cash} · From {lowest}", {
    price: rupees(price),
    cash: rupees(cash),
    lowest: rupees(min),
  });
  // Translators: The deed's list price, and the lowest bid, which wins if nobody else bids. Keep it to one short line.
  const warning = t("List {price} · Pass, and a rival may pay just {lowest}", {
    price: rupees(price),
    lowest: rupees(min),
  });
  const unwritten = min < price ? warning : limits;
  const facts = written !== null && written === within(written) ? riskWords(written, price, cash) : unwritten;
  const write = (/** @type {string} */ typed) => {
    Object.assign(draft, { typed, error: "" });
    redraw();
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const amount = readWholeNumber(draft.typed);
    if (amount !== null && amount === within(amount)) table.session.act({ ...bid, amount });
    else
      draft.error = t("Bid in steps of {step}, from {lowest} to {highest}.", {
        step: rupees(step),
        lowest: rupees(min),
        highest: rupees(max),
      });
    redraw();
  };
  const input = h("input", {
    value: draft.typed,
    oninput: (/** @type {Json} */ event) => write(event.target.value),
    "aria-label": t("Your bid"),
    "aria-describedby": "bid-facts",
    "aria-invalid": Boolean(draft.error),
    placeholder: t("₹ Your bid"),
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const preset = (/** @type {number} */ amount) =>
    button(rupees(amount), {
      press: () => write(String(amount)),
      props: {
        key: amount,
        // Translators: A button that puts this amount in the field for your bid.
        "aria-label": t("Write {amount}", { amount: rupees(amount) }),
        "aria-pressed": written === amount,
      },
    });
  const busy = (/** @type {string} */ type) => ({
    "aria-busy": table.session.underWay.some((action) => action.type === type),
  });
  return h(
    "form.bid",
    { onsubmit },
    h(
      "p.facts",
      { id: "bid-facts", class: { error: draft.error }, "aria-live": "polite" },
      draft.error || facts,
    ),
    h("div.row.presets", presets.map(preset)),
    h(
      "div.writing",
      input,
      // Translators: A short button that seals your bid in its envelope, and hands it in.
      button(tc("envelope", "Seal"), { kind: "primary", icon: "envelope", props: busy("bid") }),
      // Translators: To make no bid. It is a short button, and is also written in the opened envelope.
      button(tc("no bid", "Pass"), {
        icon: "close",
        press: () => table.session.act(pass),
        props: busy("pass"),
      }),
    ),
  );
}

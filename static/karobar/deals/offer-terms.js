/** Shows all that changes hands in a deal, and what that does to each Circuit. */

/** @import { Table } from "../table.js" */
/** @import { DealCost, Offer, Side } from "../types.js" */
import { h, icon, t } from "../../shell/sdk.js";
import { inCircuit } from "../cards/art.js";
import { openDeed } from "../sheets/deed.js";
import { deedState } from "../text/costs.js";
import { sentences } from "../text/punctuation.js";
import { rupees, sideWords } from "../text/words.js";

/** @param {Table} table @param {number} space @param {boolean} opens */
function offeredDeed(table, space, opens) {
  const place = table.data.board[space];
  const look = { key: space, class: { ...inCircuit(place), mortgaged: table.view.deeds[space]?.mortgaged } };
  const face = [h("span.band"), h("span", h("b", place.name), " ", h("small", deedState(table, space)))];
  if (!opens) return h("p.offered-deed", look, face);
  return h(
    "button.offered-deed",
    { ...look, type: "button", onclick: () => openDeed(table, space) },
    face,
    icon("info"),
  );
}

/** @typedef {{ values: number[], extras: number[] }} Valuation */

/**
 * Values an open offer as a preview would. It lapses if a deed changes, so the deeds are as when it was sent.
 * @param {Table} table @param {Offer} offer @returns {Valuation}
 */
export function valuationOf({ view }, { give, take, values }) {
  const extras = [give, take].map(({ cash, deeds }, index) =>
    deeds.reduce((rest, space) => rest - (view.deeds[space]?.worth ?? 0), values[index] - cash),
  );
  return { values, extras };
}

/** Words each side's value, with what net worth leaves out set apart. @param {Partial<Valuation>} valuation */
export function valueWords({ values = [], extras = [] }) {
  return values.map((value, index) => {
    if (!extras[index]) return rupees(value);
    const parts = { amount: rupees(value - extras[index]), extras: rupees(extras[index]) };
    // Translators: The value of one side of a deal. Extras are Nudges, Customs Passes and Free Passages.
    if (value === extras[index]) return t("{extras} in extras", parts);
    // Translators: The value of one side of a deal. Extras are Nudges, Customs Passes and Free Passages.
    return t("{amount} + {extras} in extras", parts);
  });
}

/** @param {Table} table @param {number} seat @param {string | false} amount False if it can go unsaid. */
function giverWords(table, seat, amount) {
  const player = table.who(seat);
  if (seat === table.you) {
    // Translators: The heading over your side of an offer. {you} is the word "You".
    if (amount) return t("{you} give (worth {amount})", { you: player, amount });
    // Translators: The heading over your side of an offer. {you} is the word "You".
    return t("{you} give", { you: player });
  }
  // Translators: The heading over one side of an offer, with the value of all that is on it.
  if (amount) return t("{player} gives (worth {amount})", { player, amount });
  // Translators: The heading over one side of an offer.
  return t("{player} gives", { player });
}

/**
 * @param {Table} table
 * @param {Pick<Offer, "sender" | "receiver" | "give" | "take"> & Valuation} offer
 * @param {boolean} [opens] Whether a tap on a deed opens it.
 */
export function offerTerms(table, { sender, receiver, give, take, values, extras }, opens = true) {
  const worths = valueWords({ values, extras });
  /** @param {number} seat @param {Side} side @param {number} index */
  const half = (seat, side, index) => {
    const hasMore = side.cash + side.nudges + side.passes + side.passages.length > 0;
    return h(
      "div",
      table.piece(seat),
      h(
        "div",
        h("small", giverWords(table, seat, values[index] !== side.cash && worths[index])),
        " ",
        side.deeds.map((space) => offeredDeed(table, space, opens)),
        (hasMore || !side.deeds.length) && h("p", h("b", sideWords(table.data, { ...side, deeds: [] }))),
      ),
    );
  };
  return h("div.terms", half(sender, give, 0), half(receiver, take, 1));
}

/** @param {Table} table @param {Partial<Pick<Offer, "completes" | "breaks">>} offer */
export function circuitChanges(table, { completes = [], breaks = [] }) {
  const { circuits, board } = table.data;
  /** @param {string} id @param {import("../../shell/sdk.js").Child} words */
  const line = (id, words) =>
    h("p.completes", { class: { [`in-${id}`]: true } }, h("span.band"), h("span", words));
  const completed = completes.map(({ seat, circuit: id }) => {
    const mortgaged = circuits[id].cities.filter((city) => table.view.deeds[city]?.mortgaged);
    const lifts = mortgaged.reduce((sum, city) => sum + board[city].lift, 0);
    const values = { circuit: circuits[id].name, player: table.whom(seat), amount: rupees(lifts) };
    // Translators: This deal or purchase gives the player every city of the Circuit.
    if (!lifts) return line(id, t("Completes {circuit} for {player}", values));
    // Translators: The player must pay {amount} to lift the Circuit's mortgages before building on it.
    const words = t("Completes {circuit} for {player}, with <b>{amount}</b> to lift before building", values);
    return line(id, words);
  });
  const broken = breaks.map(({ seat, circuit: id }) =>
    // Translators: After this deal the player no longer holds the whole Circuit.
    line(id, t("Breaks up {circuit} for {player}", { circuit: circuits[id].name, player: table.whom(seat) })),
  );
  return [completed, broken];
}

/** @param {DealCost} cost */
function gainWords({ gain, steep }) {
  const amount = rupees(Math.abs(gain));
  if (steep)
    return t("A steep price: your net worth falls by <b>{amount}</b>. Only rent wins that back.", { amount });
  if (gain < 0) return t("Your net worth falls by <b>{amount}</b>.", { amount });
  return gain
    ? t("Your net worth rises by <b>{amount}</b>.", { amount })
    : t("Your net worth stays the same.");
}

/**
 * Says what a deal does to this player's net worth, once the server has told.
 * @param {{ cost?: DealCost, extras?: number[] }} verdict
 */
export function worthChange({ cost, extras = [] }) {
  if (!cost) return null;
  // Translators: "It" is your net worth.
  const leftOut = extras.some(Boolean) && t("It leaves out extras: Nudges, Passes and Free Passages.");
  const { steep } = cost;
  const words = h("span", sentences(gainWords(cost), leftOut));
  return h("p.worth-change", { class: { steep } }, steep && icon("warning"), words);
}

/** @param {Table} table @param {Side} give @param {Side} get */
export function cashAfter({ view, you }, give, get) {
  const amount = rupees(view.players[you ?? 0].cash - give.cash + get.cash);
  // Translators: Under a button: the cash that you would have afterwards.
  return give.cash + get.cash > 0 && t("Leaves you {amount}", { amount });
}

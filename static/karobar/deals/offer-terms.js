/** Shows all that changes hands in a deal, and what that does to each Circuit. */

/** @import { Table } from "../table.js" */
/** @import { DealCost, Offer, Side } from "../types.js" */
import { h, icon, t } from "../../shell/sdk.js";
import { inCircuit } from "../cards/art.js";
import { openDeed } from "../sheets/deed.js";
import { deedState } from "../text/costs.js";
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

/** @param {Table} table @param {number} seat @param {number} value 0 if it can go unsaid. */
function giverWords(table, seat, value) {
  const [player, amount] = [table.who(seat), rupees(value)];
  if (seat === table.you) {
    // Translators: The heading over your side of an offer. {you} is the word "You".
    if (value > 0) return t("{you} give (worth {amount})", { you: player, amount });
    // Translators: The heading over your side of an offer. {you} is the word "You".
    return t("{you} give", { you: player });
  }
  // Translators: The heading over one side of an offer, with the value of all that is on it.
  if (value > 0) return t("{player} gives (worth {amount})", { player, amount });
  // Translators: The heading over one side of an offer.
  return t("{player} gives", { player });
}

/**
 * @param {Table} table
 * @param {Pick<Offer, "sender" | "receiver" | "give" | "take" | "values">} offer
 * @param {boolean} [opens] Whether a tap on a deed opens it.
 */
export function offerTerms(table, { sender, receiver, give, take, values }, opens = true) {
  /** @param {number} seat @param {Side} side @param {number} value */
  const half = (seat, side, value) => {
    const hasMore = side.cash + side.nudges + side.passes + side.passages.length > 0;
    return h(
      "div",
      table.piece(seat),
      h(
        "div",
        h("small", giverWords(table, seat, value === side.cash ? 0 : value)),
        " ",
        side.deeds.map((space) => offeredDeed(table, space, opens)),
        (hasMore || !side.deeds.length) && h("p", h("b", sideWords(table.data, { ...side, deeds: [] }))),
      ),
    );
  };
  return h("div.terms", half(sender, give, values[0]), half(receiver, take, values[1]));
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

/** Says what a deal does to this player's net worth, once the server has told. @param {DealCost} [cost] */
export function worthChange(cost) {
  if (!cost) return null;
  const { gain, steep } = cost;
  const amount = rupees(Math.abs(gain));
  if (steep) {
    const words = t("A steep price: your net worth falls by <b>{amount}</b>. Only rent wins that back.", {
      amount,
    });
    return h("p.worth-change.steep", icon("warning"), h("span", words));
  }
  if (!gain) return h("p.worth-change", t("Your net worth stays the same."));
  const falls = t("Your net worth falls by <b>{amount}</b>.", { amount });
  return h(
    "p.worth-change",
    h("span", gain < 0 ? falls : t("Your net worth rises by <b>{amount}</b>.", { amount })),
  );
}

/** @param {Table} table @param {Side} give @param {Side} get */
export function cashAfter({ view, you }, give, get) {
  const amount = rupees(view.players[you ?? 0].cash - give.cash + get.cash);
  // Translators: Under a button: the cash that you would have afterwards.
  return give.cash + get.cash > 0 && t("Leaves you {amount}", { amount });
}

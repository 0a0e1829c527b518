/** Draws an auction: the envelopes arriving, opening together, and the price. */

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Question } from "../types.js" */
import { h, ledger, t, tc } from "../../shell/sdk.js";
import { rupees, signedRupees } from "../text/words.js";

/** @param {string} [content] What the slip inside says, once it is open. */
export function envelope(content) {
  return h("div.envelope", { class: { open: content } }, h("b.inside", content), h("i.wax"));
}

/** @param {Table} table @param {number} seat @param {import("../../shell/sdk.js").Child} content @param {object} [look] */
function place(table, seat, content, look = {}) {
  const props = { key: seat, "data-seat": seat, class: { ...table.livery(seat), ...look } };
  return h("li", props, content, h("span.who", h("i.seal"), table.who(seat)));
}

/** @param {Table} table @param {Question} auction */
export function sealedEnvelopes(table, { sealed }) {
  // Translators: A screen reader says it before the name of a player whose bid is in.
  const done = [envelope(), h("span.unseen", tc("envelope", "sealed"), ": ")];
  // Translators: Very short, in place of the envelope of a player who has yet to bid.
  const awaited = h("div.empty", tc("envelope", "writing…"));
  // Only this player's own page knows of an answer that was given ahead.
  const answered = table.session.hasAnsweredAhead === "yes" ? [...sealed, table.you] : sealed;
  const places = table.view.players.map(
    ({ out }, seat) => !out && place(table, seat, answered.includes(seat) ? done : awaited),
  );
  return h("ul.envelopes", places);
}

/** @param {Table} table @param {GameEvent} opened @param {number} step 0 sealed, 1 open, 2 with the sum. */
export function opening(table, opened, step) {
  /** @type {{ seat: number, amount: number | null }[]} */
  const bids = opened.bids;
  const places = bids.map(({ seat, amount }) =>
    place(table, seat, envelope(step ? (amount ? rupees(amount) : tc("no bid", "Pass")) : undefined), {
      won: step > 1 && seat === opened.winner,
    }),
  );
  return h(
    "div.opening.baize",
    h("p.title", table.data.board[opened.space].name),
    h("ul.envelopes", places),
    h("div.sum.paper", { class: { later: step < 2 } }, sum(table, opened)),
  );
}

/** @param {Table} table @param {GameEvent} opened */
function sum(table, { bids, winner, second, price, decliner, commission }) {
  if (winner === null) return h("p", t("Nobody bid. The bank keeps the deed."));
  const top = bids.find((/** @type {{ seat: number }} */ { seat }) => seat === winner).amount;
  return ledger([
    [t("Top bid"), rupees(top)],
    second === null ? [t("Only bidder: the opening bid"), rupees(price)] : [t("Second bid"), rupees(second)],
    second !== null && [
      // Translators: Bids go up in steps, and the winner pays one step more than the second bid.
      price > second ? t("One step more") : t("A tie: no step"),
      signedRupees("+", price - second),
    ],
    [payerWords(table, winner), rupees(price), "total"],
    commission > 0 && [t("Commission to {player}", { player: table.whom(decliner) }), rupees(commission)],
  ]);
}

/** @param {Table} table @param {number} seat */
function payerWords(table, seat) {
  // Translators: A label before the amount. {you} is the word "You".
  if (seat === table.you) return t("{you} pay", { you: table.who(seat) });
  // Translators: A label before the amount.
  return t("{player} pays", { player: table.who(seat) });
}

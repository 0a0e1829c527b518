/** An auction on the table: envelopes arriving, opening together, and the sum. */

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Question } from "../types.js" */
import { ledger } from "../../shell/controls.js";
import { h, say } from "../../shell/dom.js";
import { rupees } from "../words.js";

/** @param {string} [content] What the slip inside says, once it is open. */
export function envelope(content) {
  return h("div.envelope", { class: { open: content } }, h("b.inside", content), h("i.wax"));
}

/** @param {Table} table @param {number} seat @param {import("../../shell/dom.js").Child} content @param {object} [look] */
function place(table, seat, content, look = {}) {
  const props = { key: seat, "data-seat": seat, class: { ...table.livery(seat), ...look } };
  return h("li", props, content, h("span.who", h("i.seal"), table.who(seat)));
}

/** @param {Table} table @param {Question} auction */
export function sealedEnvelopes(table, { sealed }) {
  const places = table.view.players.map(
    ({ out }, seat) =>
      !out &&
      place(
        table,
        seat,
        sealed.includes(seat) ? [envelope(), h("span.unseen", "sealed: ")] : h("div.empty", "writing…"),
      ),
  );
  return h("ul.envelopes", places);
}

/** @param {Table} table @param {GameEvent} opened @param {number} step 0 sealed, 1 open, 2 with the sum. */
export function opening(table, opened, step) {
  /** @type {{ seat: number, amount: number | null }[]} */
  const bids = opened.bids;
  const places = bids.map(({ seat, amount }) =>
    place(table, seat, envelope(step ? (amount ? rupees(amount) : "Pass") : undefined), {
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
  if (winner === null) return h("p", "Nobody bid. The bank keeps the deed.");
  const top = bids.find((/** @type {{ seat: number }} */ { seat }) => seat === winner).amount;
  return ledger([
    ["Top bid", rupees(top)],
    second === null ? ["Only bidder: the opening bid", rupees(price)] : ["Second bid", rupees(second)],
    second !== null && [price > second ? "One step more" : "A tie: no step", `+ ${rupees(price - second)}`],
    [say`${table.who(winner)} ${winner === table.you ? "pay" : "pays"}`, rupees(price), "total"],
    commission > 0 && [say`Commission to ${table.whom(decliner)}`, rupees(commission)],
  ]);
}

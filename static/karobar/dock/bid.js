/** Writing and sealing an envelope. */

/** @import { Action, Json } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Question } from "../types.js" */
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { readWholeNumber } from "../../shell/numbers.js";
import { andRedraw, redraw } from "../../shell/screen.js";
import { envelope } from "../cards/envelopes.js";
import { rupees } from "../words.js";

/** The presets, as parts of the list price. */
const PARTS = [0.5, 0.75, 1, 1.25];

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
  if (bid && pass) return form(table, auction, bid, pass);
  const sealed = table.own?.envelope;
  if (!sealed || !auction.sealed.includes(table.you)) return null;
  const inside = sealed === "pass" ? "You passed" : `You bid ${rupees(sealed)}`;
  const short = table.view.players[table.you ?? 0].cash < auction.opening;
  const words = short
    ? "You passed: the opening bid is more than your cash."
    : draft.peeking
      ? inside
      : "Your envelope is sealed.";
  const peek = button(draft.peeking ? "Cover" : "Peek", {
    icon: "eye",
    press: andRedraw(() => (draft.peeking = !draft.peeking)),
  });
  return h("div.sealed", { class: table.livery(table.you) }, envelope(), h("p", words), !short && peek);
}

/** @param {Table} table @param {Question} auction @param {Action} bid @param {Action} pass */
function form(table, auction, bid, pass) {
  const { min, max, step } = bid.vary.amount;
  const { price } = table.data.board[auction.space];
  const { cash } = table.view.players[table.you ?? 0];
  const within = (/** @type {number} */ amount) =>
    Math.min(max, Math.max(min, Math.round(amount / step) * step));
  const reach = Math.min(price, max / 1.25);
  const presets = [
    ...new Set(PARTS.map((part) => within(min < price ? reach * part : price * (part + 0.5)))),
  ];
  const write = (/** @type {string} */ typed) => {
    Object.assign(draft, { typed, error: "" });
    redraw();
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const amount = readWholeNumber(draft.typed);
    if (amount !== null && amount === within(amount)) table.session.act({ ...bid, amount });
    else draft.error = `Bid in steps of ${rupees(step)}, from ${rupees(min)} to ${rupees(max)}.`;
    redraw();
  };
  const input = h("input", {
    value: draft.typed,
    oninput: (/** @type {Json} */ event) => write(event.target.value),
    "aria-label": "Your bid",
    "aria-describedby": "bid-facts",
    "aria-invalid": Boolean(draft.error),
    placeholder: "₹ Your bid",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const preset = (/** @type {number} */ amount) =>
    button(rupees(amount), {
      press: () => write(String(amount)),
      props: {
        key: amount,
        "aria-label": `Write ${rupees(amount)}`,
        "aria-pressed": readWholeNumber(draft.typed) === amount,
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
      draft.error || `List ${rupees(price)} · Your cash ${rupees(cash)} · From ${rupees(min)}`,
    ),
    h("div.row.presets", presets.map(preset)),
    h(
      "div.writing",
      input,
      button("Seal", { kind: "primary", icon: "envelope", props: busy("bid") }),
      button("Pass", { press: () => table.session.act(pass), props: busy("pass") }),
    ),
  );
}

/** Draws what can be answered ahead: a bid or a pass on each coming Lot, and passes on whole sets. */

/** @import { Json, Standing } from "../../../shell/types.js" */
/** @import { Table } from "../../table.js" */
import { andRedraw, button, h, readWholeNumber, redraw, t, tc, toggle } from "../../../shell/sdk.js";
import { inCircuit } from "../../cards/art.js";
import { setName } from "../../cards/deed-card.js";
import { stakes } from "../../circuits.js";
import { rupees } from "../../text/words.js";

/** @typedef {{ typed: string, error: string }} Draft */

/** Returns what draws one opening of the sheet, which keeps whatever is half written. @param {Table} table */
export function aheadForm(table) {
  /** @type {Record<number, Draft>} */
  const drafts = {};
  return (/** @type {Standing} */ standing) => [
    standing.choices.lots.map((/** @type {Json} */ lot) => {
      drafts[lot.space] ??= { typed: "", error: "" };
      return lotSection(table, standing, lot, drafts[lot.space]);
    }),
    passes(table, standing),
  ];
}

/** @param {Table} table @param {Standing} standing @param {Json} lot @param {Draft} draft */
function lotSection(table, { given, change }, { space, quarter, amount: range }, draft) {
  const deed = table.data.board[space];
  const isThis = (/** @type {Json} */ each) => each.space === space && each.quarter === quarter;
  /** @param {Json[]} answers */
  const put = (answers) =>
    change(({ lots = [], ...rest }) => ({
      ...rest,
      lots: [...lots.filter((/** @type {Json} */ each) => !isThis(each)), ...answers],
    }));
  const answer = given.lots?.find(isThis);
  const atStake = stakes(table, space);
  return h(
    "section",
    { key: space, class: inCircuit(deed) },
    h("h3", h("span.band"), t("{place}, the Lot for Quarter {quarter}", { place: deed.name, quarter })),
    atStake && h("p.note", atStake),
    answer
      ? answered(answer.amount, () => put([]))
      : bidForm(table, deed.price, range, draft, (amount) => put([{ space, quarter, amount }])),
  );
}

/** @param {number | null} amount @param {() => unknown} takeBack */
function answered(amount, takeBack) {
  const words =
    amount === null
      ? t("You will pass.")
      : t("Your bid is ready. If you win, you pay at most <b>{amount}</b>.", { amount: rupees(amount) });
  return [
    // Translators: A button that withdraws a bid or a pass that you gave ahead.
    h(
      "div.given",
      h("p", { role: "status" }, words),
      button(t("Take back"), { icon: "undo", press: takeBack }),
    ),
    amount !== null && h("p.note", t("If you cannot bid that when the auction opens, you will be asked.")),
  ];
}

/**
 * @param {Table} table @param {number} price @param {Json | null} range @param {Draft} draft
 * @param {(amount: number | null) => unknown} give
 */
function bidForm(table, price, range, draft, give) {
  const pass = button(tc("no bid", "Pass"), { icon: "close", press: () => give(null) });
  if (!range) return h("div.given", h("p", t("The opening bid is more than your cash.")), pass);
  const { min, max, step } = range;
  const allowed = () => {
    const amount = readWholeNumber(draft.typed);
    return amount !== null && amount >= min && amount <= max && (amount - min) % step === 0 ? amount : null;
  };
  const [bid, cash] = [allowed(), rupees(table.view.players[table.you ?? 0].cash)];
  const facts =
    bid === null
      ? t("List {price} · Your cash {cash} · From {lowest}", {
          price: rupees(price),
          cash,
          lowest: rupees(min),
        })
      : t("If you win, you pay at most {bid} of your {cash}", { bid: rupees(bid), cash });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const limits = { step: rupees(step), lowest: rupees(min), highest: rupees(max) };
    if (allowed() !== null) give(allowed());
    else draft.error = t("Bid in steps of {step}, from {lowest} to {highest}.", limits);
    redraw();
  };
  const oninput = (/** @type {Json} */ event) =>
    andRedraw(() => Object.assign(draft, { typed: event.target.value, error: "" }))();
  return h(
    "form.bid-ahead",
    { onsubmit },
    h(
      "p",
      { class: { error: draft.error, note: !draft.error }, "aria-live": "polite" },
      draft.error || facts,
    ),
    h("input", {
      value: draft.typed,
      oninput,
      "aria-label": t("Your bid"),
      "aria-invalid": Boolean(draft.error),
      placeholder: t("₹ Your bid"),
      inputmode: "numeric",
      autocomplete: "off",
      enterkeyhint: "send",
    }),
    button(tc("envelope", "Seal"), { kind: "primary" }),
    pass,
  );
}

/** @param {Table} table @param {Standing} standing */
function passes({ data }, { choices, given, change }) {
  /** @type {{ id: string, spaces: number[] }[]} */
  const sets = choices.pass_on;
  const isPassed = (/** @type {{ id: string }} */ { id }) => Boolean(given.pass_on?.includes(id));
  /** @param {string[]} ids */
  const setPassing = (ids) => (/** @type {boolean} */ on) =>
    change(({ pass_on: passed = [], ...rest }) => ({
      ...rest,
      pass_on: [...passed.filter((/** @type {string} */ id) => !ids.includes(id)), ...(on ? ids : [])],
    }));
  const rows = sets.map((set) => {
    const [first] = set.spaces;
    const label = [h("span.band", { class: inCircuit(data.board[first]) }), setName(data, first)];
    return toggle(label, isPassed(set), setPassing([set.id]));
  });
  return h(
    "section.passes",
    h("h3", t("Pass on auctions")),
    h(
      "p.note",
      t(
        "It holds until you change it, but not for a Lot that you bid on, or a deed that you send to auction.",
      ),
    ),
    // Translators: A switch: make no bid in any auction.
    toggle(t("Pass on all"), sets.every(isPassed), setPassing(sets.map(({ id }) => id))),
    rows,
  );
}

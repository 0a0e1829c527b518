/** Opens the sheet for picking the one deed to buy or sell at the Exchange. */

/** @import { Table } from "../table.js" */
import { button, h, openSheet, t } from "../../shell/sdk.js";
import { setName } from "../cards/deed-card.js";
import { rupees } from "../text/words.js";
import { deedRow } from "./works.js";

/** @param {Table} table @param {"buy_deed" | "sell_deed"} type */
export function openExchange(table, type) {
  const { session } = table;
  const buying = type === "buy_deed";
  openSheet({
    kind: "small",
    title: () => (buying ? t("Buy from the bank") : t("Sell to the bank")),
    body: (close) => {
      const rows = table.shown.legal.flatMap((action) => {
        if (action.type !== type) return [];
        const { label, detail } = buying ? purchase(table, action.space) : sale(table, action.space);
        return deedRow(
          table,
          action.space,
          button(label, { detail, press: async () => (await session.act(action)) && close() }),
        );
      });
      return [buying && keptBack(table), h("ul", rows)];
    },
  });
}

/** Says why the Lot is not in the list. @param {Table} table */
function keptBack({ data, view: { lot } }) {
  if (typeof lot !== "number") return null;
  return h(
    "p.note",
    t("{place} is the next Lot, so it is kept for auction.", { place: data.board[lot].name }),
  );
}

/** Counts this player's deeds in the set that this one is of. @param {Table} table @param {number} space */
function holding({ data, view, you }, space) {
  const { set } = data.board[space];
  const held = set.filter((each) => view.deeds[each]?.owner === you).length;
  return { held, all: set.length, set: setName(data, space) };
}

/** @param {Table} table @param {number} space */
function purchase(table, space) {
  const { name, price } = table.data.board[space];
  const { players, current } = table.view;
  const facts = { amount: rupees(players[current].cash - price), ...holding(table, space) };
  // Translators: A button. Only a screen reader says {place}, so it must also read well without it.
  const label = t("Buy {place} for {price}", { place: h("span.unseen", name), price: rupees(price) });
  if (!facts.held) return { label, detail: t("Leaves you {amount}", facts) };
  // Translators: The cash that you would have left. {set} is a Circuit's name, "Airports" or "Utilities".
  return { label, detail: t("Leaves you {amount}. You hold {held} of {all} {set}", facts) };
}

/** @param {Table} table @param {number} space */
function sale(table, space) {
  const { name, price, bank_pays: paid } = table.data.board[space];
  const facts = { amount: rupees(price - paid), ...holding(table, space) };
  return {
    // Translators: A button. Only a screen reader says {place}, so it must also read well without it.
    label: t("Sell {place} for {price}", { place: h("span.unseen", name), price: rupees(paid) }),
    // Translators: Your net worth falls by {amount}. {set} is a Circuit's name, "Airports" or "Utilities".
    detail: t("{amount} off your net worth. You hold {held} of {all} {set}", facts),
  };
}

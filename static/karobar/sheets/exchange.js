/** Picking the one deed to buy or sell at the Exchange. */

/** @import { Table } from "../table.js" */
import { button } from "../../shell/controls.js";
import { openSheet } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { setName } from "../cards/deed-card.js";
import { rupees } from "../words.js";
import { deedRow } from "./works.js";

/** @param {Table} table @param {"buy_deed" | "sell_deed"} type */
export function openExchange(table, type) {
  const { data, view, session } = table;
  const buying = type === "buy_deed";
  openSheet({
    kind: "small",
    title: () => (buying ? "Buy from the bank" : "Sell to the bank"),
    body: (close) => {
      const rows = table.shown.legal.flatMap((action) => {
        if (action.type !== type) return [];
        const { name, price, bank_pays: paid, set } = data.board[action.space];
        const held = set.filter((space) => view.deeds[space]?.owner === table.you).length;
        const label = [
          buying ? "Buy" : "Sell",
          h("span.unseen", ` ${name}`),
          ` for ${rupees(buying ? price : paid)}`,
        ];
        const detail = held > 0 && `You hold ${held} of ${set.length} ${setName(data, action.space)}`;
        return deedRow(
          table,
          action.space,
          button(label, { detail, press: async () => (await session.act(action)) && close() }),
        );
      });
      return h("ul", rows);
    },
  });
}

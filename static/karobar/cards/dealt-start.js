/** Shows the cities with which everyone starts in Bazaar. */

/** @import { Table } from "../table.js" */
import { h, t } from "../../shell/sdk.js";
import { rupees } from "../text/words.js";
import { inCircuit } from "./art.js";

/** @param {Table} table */
export function dealtStart(table) {
  const { data, view } = table;
  const city = (/** @type {number} */ space) =>
    h("span", { class: inCircuit(data.board[space]) }, h("i.band"), data.board[space].name);
  const hands = view.players.map((_, seat) =>
    h(
      "li",
      table.piece(seat),
      h("span.who", table.who(seat)),
      h("span.cities", table.deedsOf(seat).map(city)),
    ),
  );
  return h(
    "div.dealt-start.paper",
    h("p.title", t("The cities are dealt")),
    h("ul", hands),
    h("p", t("With their cash, everyone is worth {amount}.", { amount: rupees(view.players[0].worth) })),
  );
}

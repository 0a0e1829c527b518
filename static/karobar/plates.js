/** Each player's place at the table. */

/** @import { Table } from "./table.js" */
import { icon, named } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { count } from "../shell/wording.js";
import { inCircuit } from "./cards/art.js";
import { openHoldings } from "./sheets/holdings.js";
import { rupees } from "./words.js";

/** @param {Table} table */
export function plates(table) {
  const { first, players } = table.view;
  const inTurnOrder = players.map((_, index) => (first + index) % players.length);
  return h(
    "ul.plates",
    { "aria-label": "Players" },
    inTurnOrder.map((seat) => h("li", { key: seat }, plate(table, seat))),
  );
}

/** @param {Table} table @param {number} seat */
function plate(table, seat) {
  const { view, shown } = table;
  const player = view.players[seat];
  const { name, bot } = shown.seats[seat];
  const absence = table.absence(seat);
  const current = seat === view.current && !shown.result;
  /** @param {string} symbol @param {string} meaning @param {string} [figure] */
  const token = (symbol, meaning, figure) =>
    h(
      "span.token",
      { role: "img", "aria-label": meaning, title: meaning, "data-token": symbol },
      icon(symbol),
      figure,
    );
  return h(
    "button.plate",
    {
      type: "button",
      class: { ...table.livery(seat), current, out: player.out },
      "data-plate": seat,
      "aria-current": current || null,
      onclick: () => openHoldings(table, seat),
    },
    table.piece(seat),
    h("i.seal"),
    h("span.who", seat === table.you && h("b", "You "), named(name)),
    " ",
    h("span.cash", player.out ? (player.out === "resigned" ? "Resigned" : "Bankrupt") : rupees(player.cash)),
    " ",
    !player.out &&
      h(
        "span.worth",
        `worth ${rupees(player.worth)}`,
        player.balance > 0 && h("span", ` · owes ${rupees(player.balance)}`),
      ),
    h(
      "span.tokens",
      player.nudges > 0 && token("dice", count(player.nudges, "Nudge"), String(player.nudges)),
      player.passes > 0 && token("pass", "Customs Pass"),
      player.held && token("hold", "In the Hold"),
      bot && token("bot", "Bot"),
      absence && token(...absence),
    ),
    !player.out && rack(table, seat),
  );
}

/** Every deed in the game as a slot, so that a Circuit's gaps show. @param {Table} table @param {number} seat */
function rack({ data, view }, seat) {
  const sets = data.board.filter(({ set }, space) => set?.[0] === space);
  sets.sort((one, other) => Number(!one.circuit) - Number(!other.circuit));
  /** @param {number} space */
  const slot = (space) => {
    const deed = view.deeds[space];
    return h("i", {
      class: { held: deed?.owner === seat, mortgaged: deed?.owner === seat && deed.mortgaged },
    });
  };
  return h(
    "span.rack",
    sets.map((first) => h("span", { class: inCircuit(first) }, first.set.map(slot))),
  );
}

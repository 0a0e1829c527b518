/** Draws each player's name, score and small island, which opens on a tap. */

/** @import { Table } from "../table.js" */
import { h, icon, openSheet, t, tn } from "../../shell/sdk.js";
import { bareNumber } from "../text/amounts.js";
import { cellWords } from "../text/words.js";
import { islandPicture } from "./island.js";
import { winnings } from "./scores.js";

/** @param {Table} table @param {number} seat */
export function nameplate(table, seat) {
  const { view, shown } = table;
  const { score, resigned } = view.islands[seat];
  const choosing = shown.waiting_on.includes(seat) && !view.chosen.includes(seat);
  const absence = table.absence(seat);
  /** @type {[boolean, string, string][]} */
  const states = [
    [resigned, "flag", t("Resigned")],
    // Translators: Said of a player, who has picked a move for this round.
    [view.chosen.includes(seat), "check", t("Has chosen")],
    [Boolean(absence), ...(absence ?? ["", ""])],
    // Translators: Said of a player, who has not yet picked a move for this round.
    [choosing, "clock", t("Choosing")],
  ];
  const [, symbol, meaning] = states.find(([applies]) => applies) ?? [];
  return h(
    "span.nameplate",
    table.piece(seat),
    h("span.who", table.who(seat)),
    " ",
    h("span.state", { "data-state": symbol }, symbol && [icon(symbol), h("span.unseen", `${meaning}, `)]),
    h("b.score", { "data-score": seat }, bareNumber(score, "point")),
  );
}

/** @param {Table} table */
export function plates(table) {
  const { data, view, you } = table;
  const seats = view.islands.map((_, index) => (index + (you ?? 0)) % view.islands.length);
  const each = seats.map((seat) => {
    const island = view.islands[seat];
    const small =
      seat === you
        ? winnings(table.data, island)
        : islandPicture(data, view.layout, island, { justLaid: table.justLaid[seat] });
    const props = { type: "button", class: { out: island.resigned }, onclick: () => openIsland(table, seat) };
    return h(
      "li",
      { key: seat, class: { yours: seat === you } },
      h("button.plate", props, nameplate(table, seat), small),
    );
  });
  return h("ul.plates", { "aria-label": t("Players") }, each);
}

/** @param {Table} table @param {number} seat */
function openIsland(table, seat) {
  const { data } = table;
  openSheet({
    kind: "island-sheet",
    title: () =>
      tn("{player}: {count} point", "{player}: {count} points", table.view.islands[seat].score, {
        player: table.who(seat),
      }),
    body: () => {
      const { layout, islands, stacks } = table.view;
      const island = islands[seat];
      const inWords = Object.keys(island.tiles).map((cell) => h("li", cellWords(data, island, cell)));
      return [
        islandPicture(data, layout, island, { stacks, justLaid: table.justLaid[seat] }),
        h("ul.unseen", inWords),
      ];
    },
    foot: () =>
      h(
        "p.haul",
        winnings(table.data, table.view.islands[seat]),
        tn("{count} tile laid", "{count} tiles laid", Object.keys(table.view.islands[seat].tiles).length),
      ),
  });
}

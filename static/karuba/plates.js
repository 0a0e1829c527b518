/** Each player's name, score and small island, which opens on a tap. */

/** @import { Table } from "./table.js" */
import { icon } from "../shell/controls.js";
import { openSheet } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { count } from "../shell/wording.js";
import { islandPicture } from "./island.js";
import { winnings } from "./scores.js";
import { cellWords } from "./words.js";

/** @param {Table} table @param {number} seat */
export function nameplate(table, seat) {
  const { view, shown } = table;
  const { score, resigned } = view.islands[seat];
  const choosing = shown.waiting_on.includes(seat) && !view.chosen.includes(seat);
  const absence = table.absence(seat);
  /** @type {[boolean, string, string][]} */
  const states = [
    [resigned, "flag", "Resigned"],
    [view.chosen.includes(seat), "check", "Has chosen"],
    [Boolean(absence), ...(absence ?? ["", ""])],
    [choosing, "clock", "Choosing"],
  ];
  const [, symbol, meaning] = states.find(([applies]) => applies) ?? [];
  return h(
    "span.nameplate",
    table.piece(seat),
    h("span.who", table.who(seat)),
    " ",
    h("span.state", { "data-state": symbol }, symbol && [icon(symbol), h("span.unseen", `${meaning}, `)]),
    h("b.score", { "data-score": seat }, score, h("span.unseen", score === 1 ? " point" : " points")),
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
        ? winnings(island)
        : islandPicture(data, view.layout, island, { justLaid: table.justLaid[seat] });
    const props = { type: "button", class: { out: island.resigned }, onclick: () => openIsland(table, seat) };
    return h(
      "li",
      { key: seat, class: { yours: seat === you } },
      h("button.plate", props, nameplate(table, seat), small),
    );
  });
  return h("ul.plates", { "aria-label": "Players" }, each);
}

/** @param {Table} table @param {number} seat */
function openIsland(table, seat) {
  const { data } = table;
  openSheet({
    kind: "island-sheet",
    title: () => [table.who(seat), `: ${count(table.view.islands[seat].score, "point")}`],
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
        winnings(table.view.islands[seat]),
        `${count(Object.keys(table.view.islands[seat].tiles).length, "tile")} laid`,
      ),
  });
}

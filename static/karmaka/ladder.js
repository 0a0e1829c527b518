/** The Karmic Ladder, with everyone's creature and rings. */

/** @import { Table } from "./table.js" */
import { h } from "../shell/dom.js";
import { count } from "../shell/wording.js";
import { creature, sign } from "./cards.js";

/** @param {number} held */
export function rings(held) {
  return (
    held > 0 && h("span.rings", { role: "img", "aria-label": count(held, "Karmic Ring") }, sign("ring"), held)
  );
}

/** @param {Table} table */
export function ladder(table) {
  const { data, view } = table;
  const rungs = data.ladder.map(({ name, needed }, rung) => {
    const souls = view.players.flatMap((player, seat) =>
      player.rung === rung
        ? h("li", { key: seat }, table.piece(seat), h("span.who", table.who(seat)), rings(player.rings))
        : [],
    );
    return h(
      "li.rung",
      { class: { reached: souls.length, yours: rung === view.players[table.you ?? -1]?.rung } },
      creature(data, rung),
      h("p", h("b", name), " ", needed && h("small", h("b", needed), h("span", " to climb"))),
      h("ul.souls", souls),
    );
  });
  return h("ol.plates.ladder", { "aria-label": "The Karmic Ladder" }, rungs);
}

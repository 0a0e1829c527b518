/** Draws the Karmic Ladder, with everyone's creature and rings. */

/** @import { Table } from "../table.js" */
import { h, t, tn } from "../../shell/sdk.js";
import { creature, sign } from "../cards.js";
import { wordsIn } from "../text/words.js";

/** @param {number} held */
export function rings(held) {
  const label = tn("{count} Karmic Ring", "{count} Karmic Rings", held);
  return held > 0 && h("span.rings", { role: "img", "aria-label": label }, sign("ring"), held);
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
      creature(rung),
      h(
        "p",
        h("b", name),
        " ",
        // Translators: The score that it takes to leave a rung. A phone shows only the bold part.
        needed && h("small", wordsIn("span", t("<b>{score}</b> to climb", { score: needed }))),
      ),
      h("ul.souls", souls),
    );
  });
  // Several rivals' plates have no height to spare.
  const isCrowded = view.players.length > 2 ? table.isCrowded : table.recap.isLong;
  return h(
    "ol.plates.ladder",
    { "aria-label": t("The Karmic Ladder"), class: { crowded: isCrowded } },
    rungs,
  );
}

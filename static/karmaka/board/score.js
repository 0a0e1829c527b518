/** Draws a player's score: against the score needed, and by colour. */

/** @import { Table } from "../table.js" */
import { h, icon, t } from "../../shell/sdk.js";
import { sign } from "../cards.js";
import { COLOUR } from "../text/words.js";

/** @param {Table} table @param {number} seat */
export function meter({ view }, seat) {
  const { score, needed } = view.players[seat];
  const pips = Array.from({ length: needed }, (_, point) => h("i", { class: { scored: point < score } }));
  return (
    needed > 0 &&
    h(
      "span.meter",
      { class: { enough: score >= needed } },
      h("span.pips", pips),
      score < needed
        ? // Translators: A player's score, out of the score needed to climb. It must be very short.
          h("span", t("<b>{score}</b> of {needed}", { score, needed }))
        : h("span", h("b", score), " ", icon("check"), h("span.unseen", t("Enough to climb"))),
    )
  );
}

/** @param {Table} table @param {number} seat */
export function colourTotals({ view }, seat) {
  const each = Object.entries(view.players[seat].totals).map(
    ([colour, points]) =>
      points > 0 &&
      h(
        "span.card-name",
        { "data-colour": colour },
        sign(colour),
        points,
        h("span.unseen", ` ${COLOUR[colour]} `),
      ),
  );
  return h("span.totals", each);
}

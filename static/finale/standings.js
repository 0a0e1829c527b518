/** Lists the players in their places, each with a score and an award. */

/** @import { Cast } from "./cast.js" */
import { h } from "../shell/core/dom.js";
import { t, tc } from "../shell/core/translate.js";

/** @param {Cast} cast */
export function standings(cast) {
  const rows = cast.ranking.map((seat) => {
    const { title, text } = cast.story.awards[seat];
    // Translators: For a screen reader, before the number of a player's place in the result.
    const place = [h("span.unseen", tc("rank", "Place"), " "), cast.result.places[seat]];
    return h(
      "li",
      { class: { won: cast.won(seat) }, style: { "--colour": cast.colour(seat) } },
      h("b.rank", !cast.isSolo && place),
      cast.piece(seat),
      h("span.player", cast.who(seat)),
      h("b.score", cast.total(seat)),
      h("p.their-award", h("b", title), " ", h("span", text)),
    );
  });
  return h("ol.final-places", { "aria-label": t("The result") }, rows);
}

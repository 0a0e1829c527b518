/** Draws one open table: its game, how far it has got, and who sits at it. */

/** @import { Child } from "../../shell/core/dom.js" */
/** @import { ClubTable } from "../../shell/clubs/types.js" */
import { h } from "../../shell/core/dom.js";
import { t, tc, tn } from "../../shell/core/translate.js";
import { isOverDays } from "../../shell/days/pace.js";
import { named, pieceImage } from "../../shell/ui/controls.js";
import { cover } from "../parts.js";
import { titleOf } from "../words.js";

/** @param {ClubTable} table */
function stateOf({ status, locked, free_seats, clock }) {
  const seats = free_seats ? tn("{count} free seat", "{count} free seats", free_seats) : tc("table", "Full");
  const stage = status === "playing" ? tc("state of a game", "In play") : seats;
  // Translators: Said of a game in which each player has a day or more for a move.
  return [stage, isOverDays(clock) && t("over days"), locked && tc("room", "locked")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {ClubTable} table @returns {Child} */
export function tableFace(table) {
  const { game, seats } = table;
  return [
    h("div.table-head", cover(game), h("h3", titleOf(game)), " ", h("small", stateOf(table))),
    h(
      "ul.company",
      seats.map(({ name, piece }) => h("li.person", pieceImage(game, piece), named(name))),
    ),
  ];
}

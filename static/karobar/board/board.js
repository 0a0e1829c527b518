/** Draws the board: the ring of spaces, its centre, and what lies over them for a moment. */

/** @import { Table } from "../table.js" */
import { h, t, withTerms } from "../../shell/sdk.js";
import { reckoning } from "../cards/bell.js";
import { dealtStart } from "../cards/dealt-start.js";
import { opening } from "../cards/envelopes.js";
import { gazette, newsroom } from "../cards/gazette.js";
import { offerTerms } from "../deals/offer-terms.js";
import { outWords } from "../text/words.js";
import { centre } from "./centre.js";
import { pieces } from "./pieces.js";
import { onRing } from "./ring.js";
import { tile } from "./tile.js";

/** @param {Table} table */
export function board(table) {
  const { view, data, you } = table;
  const home = view.players[you ?? view.current].position;
  const over = overlay(table);
  // One stop for the Tab key; the deed that it opens leads on to all the others.
  const tiles = data.board.map((_, space) => {
    const { area, side } = onRing(space);
    return tile(table, space, {
      class: { [side]: true },
      style: { "grid-area": area },
      tabindex: space === home ? 0 : -1,
    });
  });
  return h(
    "section.board-frame",
    { "aria-label": t("Board") },
    h(
      "div.board",

      tiles,
      centre(table),
      pieces(table),
      over && h("div.overlay", withTerms(over)),
    ),
  );
}

/** @param {Table} table */
function overlay(table) {
  const { moment, view, shown } = table;
  const { event, step = 0 } = moment ?? {};
  switch (event?.type) {
    case "began":
      return dealtStart(table);
    case "headline":
      return gazette(table);
    case "envelopes_opened":
      return opening(table, event, step);
    case "deal":
      return h(
        "div.proclamation.paper",
        // Translators: A stamp on a trade that two players have just agreed.
        h("p.stamp.good", t("Deal!")),
        offerTerms(table, event.offer, false),
      );
    case "bankrupt":
      return h(
        "div.proclamation.paper",
        table.piece(event.seat),
        h("p.title", table.who(event.seat)),
        h("p.stamp", outWords(event.resigned)),
      );
    case "ended":
      return reckoning(table, event.result, event.reckoning, step);
  }
  if (view.question?.kind === "newsroom" && table.own?.front_pages)
    return newsroom(table, table.own.front_pages);
  return (
    shown.result && view.reckoning && !table.resultPutAway && reckoning(table, shown.result, view.reckoning)
  );
}

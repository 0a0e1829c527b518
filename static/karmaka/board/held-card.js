/** @import { Candidate, Table } from "../table.js" */
import { h } from "../../shell/sdk.js";
import { card } from "../cards.js";
import { cardWords } from "../text/words.js";

/**
 * Draws a card that can be picked up.
 * @param {Table} table @param {Candidate} candidate @param {boolean} lit
 */
export function heldCard(table, { id, card: kind }, lit) {
  const props = {
    type: "button",
    class: { lit },
    "data-card": kind,
    "aria-pressed": table.selected?.id === id,
    onclick: () => table.select(id),
  };
  return h(
    "li",
    { key: id },
    h("button.held", props, card(table.data, kind), h("span.unseen", cardWords(table.data, kind))),
  );
}

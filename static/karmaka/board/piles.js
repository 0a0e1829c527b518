/** Opens sheets in which to read a pile: the Ruins, your Future Life, and anyone's Deeds. */

/** @import { Table } from "../table.js" */
import { h, openSheet, t, tn } from "../../shell/sdk.js";
import { gallery } from "../cards.js";
import { A_CREATURE } from "../text/words.js";
import { colourTotals, meter } from "./score.js";
import { fate } from "./threats.js";

/** @param {Table} table @param {string[]} pile @param {string} words @param {string} ifEmpty */
function topFirst({ data }, pile, words, ifEmpty) {
  return pile.length ? [h("p.note", words), gallery(data, pile.toReversed())] : h("p.note", ifEmpty);
}

/** @param {Table} table */
export function openRuins(table) {
  openSheet({
    kind: "pile-sheet",
    title: () => t("The Ruins"),
    body: () =>
      topFirst(table, table.view.ruins, t("The top card comes first."), t("Nothing has been ruined yet.")),
  });
}

/** @param {Table} table */
export function openFuture(table) {
  const words = t("Only you see these, the top card first. They will be your Hand in your next life.");
  openSheet({
    kind: "pile-sheet",
    title: () => t("Your Future Life"),
    body: () =>
      topFirst(table, table.own?.future ?? [], words, t("You have saved nothing for your next life yet.")),
  });
}

/** @param {Table} table @param {number} seat */
function standing({ data, view }, seat) {
  const { rung, rings, life } = view.players[seat];
  if (!data.ladder[rung].needed) {
    // Translators: Said of a player who has reached Transcendence.
    return tn("Transcended, with {count} Karmic Ring.", "Transcended, with {count} Karmic Rings.", rings);
  }
  // Translators: Where a player stands, as in "Life 3, as a Snake, with 2 Karmic Rings."
  return tn(
    "Life {number}, as {creature}, with {count} Karmic Ring.",
    "Life {number}, as {creature}, with {count} Karmic Rings.",
    rings,
    { number: life, creature: A_CREATURE[rung] },
  );
}

/** @param {Table} table @param {number} seat */
export function openLife(table, seat) {
  openSheet({
    kind: "pile-sheet",
    title: () => table.who(seat),
    body: () => {
      const { deeds } = table.view.players[seat];
      const badge = fate(table, seat);
      return [
        badge && [h("h3", badge.label), h("p", badge.meaning)],
        h("p", standing(table, seat)),
        h("p.scoring", meter(table, seat), colourTotals(table, seat)),
        topFirst(table, deeds, t("The Deeds, the Exposed one first."), t("No Deeds in this life.")),
      ];
    },
  });
}

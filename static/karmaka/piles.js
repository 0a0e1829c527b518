/** Piles laid out to be read: the Ruins, your Future Life, and anyone's Deeds. */

/** @import { Table } from "./table.js" */
import { openSheet } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { count } from "../shell/wording.js";
import { aCreature, gallery } from "./cards.js";
import { colourTotals, meter } from "./players.js";

/** @param {Table} table @param {string[]} pile @param {string} words @param {string} ifEmpty */
function topFirst({ data }, pile, words, ifEmpty) {
  return pile.length ? [h("p.note", words), gallery(data, pile.toReversed())] : h("p.note", ifEmpty);
}

/** @param {Table} table */
export function openRuins(table) {
  openSheet({
    kind: "pile-sheet",
    title: () => "The Ruins",
    body: () =>
      topFirst(table, table.view.ruins, "The top card comes first.", "Nothing has been ruined yet."),
  });
}

/** @param {Table} table */
export function openFuture(table) {
  const words = "Only you see these, the top card first. They will be your Hand in your next life.";
  openSheet({
    kind: "pile-sheet",
    title: () => "Your Future Life",
    body: () =>
      topFirst(table, table.own?.future ?? [], words, "You have saved nothing for your next life yet."),
  });
}

/** @param {Table} table @param {number} seat */
export function openLife(table, seat) {
  openSheet({
    kind: "pile-sheet",
    title: () => table.who(seat),
    body: () => {
      const { rung, rings, life, deeds } = table.view.players[seat];
      const standing = table.data.ladder[rung].needed
        ? `Life ${life}, as ${aCreature(table.data, rung)}`
        : "Transcended";
      return [
        h("p", `${standing}, with ${count(rings, "Karmic Ring")}.`),
        h("p.scoring", meter(table, seat), colourTotals(table, seat)),
        topFirst(table, deeds, "The Deeds, the Exposed one first.", "No Deeds in this life."),
      ];
    },
  });
}

/** The middle of the table: the others, the Well and the Ruins, your own life, and your Hand. */

/** @import { Table } from "./table.js" */
/** @import { Candidate } from "./table.js" */
import { h } from "../shell/dom.js";
import { count } from "../shell/wording.js";
import { card, cardBack, cardWords, fan, sign } from "./cards.js";
import { overlay } from "./moments.js";
import { openFuture, openRuins } from "./piles.js";
import { life } from "./players.js";

/** @param {Table} table */
export function board(table) {
  const { view, you } = table;
  const clockwise = view.players.map((_, index) => (index + (you ?? -1) + 1) % view.players.length);
  const others = clockwise
    .filter((seat) => seat !== you)
    .map((seat) => h("li", { key: seat }, life(table, seat)));
  const over = overlay(table);
  const covered = { inert: Boolean(over) };
  return h(
    "section.board-frame",
    { "aria-label": "Cards", class: { watching: you === null } },
    h("ul.others", { "aria-label": "Players", ...covered }, others),
    h("div.common", covered, common(table)),
    you !== null && [
      h("div.mine", { inert: over && table.shown.result }, life(table, you), saved(table)),
      hand(table, Boolean(over && table.shown.result)),
    ],
    over,
  );
}

/** @param {Table} table */
function common(table) {
  const { data, view } = table;
  const centre = view.centre && [
    card(data, view.centre),
    h("span.unseen", `In the centre: ${cardWords(data, view.centre)}`),
  ];
  return [
    h(
      "div.pile",
      h("span.stack", { "data-zone": "well" }, view.well ? cardBack() : h("span.card.space")),
      h("p", sign("well"), h("span", "Well "), h("b", view.well)),
    ),
    h("div.stack.centre", { "data-zone": "centre" }, centre || h("span.card.space")),
    h(
      "button.pile",
      { type: "button", onclick: () => openRuins(table) },
      fan(data, view.ruins.slice(-3), "ruins"),
      h("span", sign("ruins"), h("span", "Ruins "), h("b", view.ruins.length)),
    ),
  ];
}

/** @param {Table} table */
function saved(table) {
  const props = { type: "button", onclick: () => openFuture(table) };
  return h("button.saved", props, "Saved for your next life", fan(table.data, table.own?.future ?? []));
}

/** A card that can be picked up. @param {Table} table @param {Candidate} candidate @param {boolean} lit */
export function heldCard(table, { id, card: kind }, lit) {
  const props = {
    type: "button",
    class: { lit },
    "aria-pressed": table.selected?.id === id,
    onclick: () => table.select(id),
  };
  return h(
    "li",
    { key: id },
    h("button.held", props, card(table.data, kind), h("span.unseen", cardWords(table.data, kind))),
  );
}

/** @param {Table} table @param {boolean} inert */
function hand(table, inert) {
  const { hand: cards, question } = table;
  const lit = question?.kind === "play" || question?.source === "hand";
  const props = {
    "aria-label": `Your Hand: ${count(cards.length, "card")}`,
    "data-zone": `hand ${table.you}`,
    inert,
  };
  return h(
    "ul.hand",
    props,
    cards.length ? cards.map((each) => heldCard(table, each, lit)) : h("li.note", "Your Hand is empty."),
  );
}

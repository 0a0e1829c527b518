/** Draws the middle of the table: the others, the Well and the Ruins, your own life, and your Hand. */

/** @import { Table } from "../table.js" */
import { h, t, tc, tn } from "../../shell/sdk.js";
import { card, cardBack, fan, sign } from "../cards.js";
import { cardWords } from "../text/words.js";
import { heldCard } from "./held-card.js";
import { overlay } from "./overlay.js";
import { openFuture, openRuins } from "./piles.js";
import { life } from "./players.js";
import { prospects } from "./prospects.js";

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
    { "aria-label": t("Cards"), class: { watching: you === null } },
    h("ul.others", { "aria-label": t("Players"), ...covered }, others),
    h("div.common", covered, common(table)),
    you !== null && [
      h("div.mine", { inert: over && table.shown.result }, life(table, you), saved(table)),
      prospects(table, you),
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
    h("span.unseen", t("In the centre: {card}", { card: cardWords(data, view.centre) })),
  ];
  return [
    h(
      "div.pile",
      h("span.stack", { "data-zone": "well" }, view.well ? cardBack() : h("span.card.space")),
      // Translators: The common pile that cards are drawn from, like water from a well. Keep it short.
      h("p", sign("well"), h("span", tc("Karmaka", "Well"), " "), h("b", view.well)),
    ),
    h(
      "div.stack.centre",
      { "data-zone": "centre", class: { offered: view.question?.kind === "offer" } },
      centre || h("span.card.space"),
    ),
    h(
      "button.pile",
      { type: "button", onclick: () => openRuins(table) },
      fan(data, view.ruins.slice(-3), "ruins"),
      // Translators: The pile of discarded cards. Keep it short.
      h("span", sign("ruins"), h("span", tc("Karmaka", "Ruins"), " "), h("b", view.ruins.length)),
    ),
  ];
}

/** @param {Table} table */
function saved(table) {
  const props = { type: "button", onclick: () => openFuture(table) };
  return h("button.saved", props, t("Saved for your next life"), fan(table.data, table.own?.future ?? []));
}

/** @param {Table} table @param {boolean} inert */
function hand(table, inert) {
  const { hand: cards, question } = table;
  const lit = question?.kind === "play" || question?.source === "hand";
  const props = {
    "aria-label": tn("Your Hand: {count} card", "Your Hand: {count} cards", cards.length),
    "data-zone": `hand ${table.you}`,
    inert,
  };
  return h(
    "ul.hand",
    props,
    cards.length ? cards.map((each) => heldCard(table, each, lit)) : h("li.note", t("Your Hand is empty.")),
  );
}

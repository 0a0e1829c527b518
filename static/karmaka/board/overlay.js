/** Draws what lies over the table for a while: cards to pick from, a card just played, limbo, and the end. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent, Snapshot } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { andRedraw, h, iconButton, t, tn } from "../../shell/sdk.js";
import { card, creature, sign } from "../cards.js";
import { describe } from "../text/sentences.js";
import { A_CREATURE, cardWords } from "../text/words.js";
import { heldCard } from "./held-card.js";
import { rings } from "./ladder.js";
import { colourTotals, meter } from "./score.js";

/** @param {string} kind @param {Child[]} content */
function veil(kind, ...content) {
  return h("div.veil", { key: kind, "data-veil": kind }, content);
}

/** @param {Table} table */
export function overlay(table) {
  const { view, shown, moment, own, peeked, spread } = table;
  const { question } = view;
  if (moment) return passing(table, moment.event);
  if (shown.result) return !table.resultPutAway && ending(table, shown.result);
  if (spread.length)
    return veil(
      "spread",
      h("p.caption", spreadCaption(table)),
      h(
        "ul.spread",
        spread.map((each) => heldCard(table, each, true)),
      ),
    );
  // An offer is judged by the table, so nothing may cover that.
  if (peeked && table.question?.kind !== "offer") {
    const cards = peeked.cards.map((kind) =>
      h("li", card(table.data, kind), h("span.unseen", cardWords(table.data, kind))),
    );
    const player = table.who(peeked.seat);
    // Translators: Captions over a rival's cards: while they are shown, and afterwards.
    const caption = own?.glimpse ? t("{player}’s Hand", { player }) : t("What {player} held", { player });
    return veil(
      "glimpse",
      h("p.caption", caption),
      h("ul.spread", { tabindex: 0 }, cards),
      iconButton(
        "close",
        // Translators: A button: stop looking at a rival's Hand.
        t("Put their cards down"),
        andRedraw(() => table.stopPeeking()),
      ),
    );
  }
  return question?.kind === "rings" && reckoning(table, question.seat);
}

/** @param {Table} table */
function spreadCaption(table) {
  /** @type {Record<string, Child>} */
  const captions = {
    ruins: t("The top of the Ruins"),
    deeds: t("Your Deeds, oldest first"),
    future: t("Future Life, top card last"),
    lifted: t("From the Well; only you see"),
    shown: t("From {player}’s Hand", { player: table.who(table.view.target ?? 0) }),
  };
  return captions[table.view.question?.source];
}

/** @param {Table} table @param {number} seat @param {Child} caption @param {Child} figure @param {Child} words */
function limbo(table, seat, caption, figure, words) {
  return veil(
    "limbo",
    h(
      "div.limbo",
      h("div.halo", figure),
      h("div", h("p", table.piece(seat), " ", table.who(seat)), h("p.caption", caption), words),
    ),
  );
}

/** @param {Table} table @param {number} seat */
function reckoning(table, seat) {
  const { rung, life } = table.view.players[seat];
  return limbo(
    table,
    seat,
    // Translators: A player's lives are numbered from 1.
    t("Life {number} has ended", { number: life }),
    creature(rung),
    h("p.scoring", meter(table, seat), colourTotals(table, seat)),
  );
}

/** @param {Table} table @param {GameEvent} event */
function passing(table, event) {
  const { data } = table;
  const { type, seat, rung } = event;
  if (type === "died") return reckoning(table, seat);
  if (type === "reborn") {
    const { hand, deck } = table.view.players[seat];
    return limbo(
      table,
      seat,
      t("Life {number} begins", { number: event.life }),
      creature(rung),
      h(
        "p",
        tn(
          "With {count} card in Hand and {number} in the Deck.",
          "With {count} cards in Hand and {number} in the Deck.",
          hand,
          { number: deck },
        ),
      ),
    );
  }
  if (type === "ring") {
    return limbo(
      table,
      seat,
      t("A Karmic Ring"),
      [h("span", { key: "ring" }, sign("ring"))],
      h("p", t("No climb this time. A ring is worth a point at a later death.")),
    );
  }
  if (type === "climbed") {
    const caption = data.ladder[rung].needed
      ? t("Reborn as {creature}", { creature: A_CREATURE[rung] })
      : data.ladder[rung].name;
    return limbo(
      table,
      seat,
      caption,
      [h("span", { key: rung }, creature(rung))],
      event.spent > 0 && h("p", ringsSpent(event)),
    );
  }
  const kind = event.card ?? event.cards[0];
  const player = table.whom(table.view.actor);
  const words =
    // Translators: Said of a card. To copy is to use its ability by means of another card.
    type === "copied" ? t("Copied by {player}.", { player }) : t("Played by {player}.", { player });
  const caption = h("p.caption", data.cards[kind].name);
  return veil("played", h("div.showing", card(data, kind), h("div", caption, h("p", words))));
}

/** Says how the game was won, from the events of its last turn. @param {Table} table */
function winningLife(table) {
  const events = table.session.log.since(({ type }) => type === "turn");
  const [died, climbed] = ["died", "climbed"].map((kind) => events.find(({ type }) => type === kind));
  if (!died || !climbed) return null;
  return h(
    "p.winning-life",
    describe(table, died)?.words,
    " ",
    climbed.spent ? ringsSpent(climbed) : t("No ring was needed."),
  );
}

/** @param {GameEvent} climbed */
function ringsSpent({ spent }) {
  return tn("With the help of {count} Karmic Ring.", "With the help of {count} Karmic Rings.", spent);
}

/** @param {Table} table @param {NonNullable<Snapshot["result"]>} result */
function ending(table, { winners, places, reason }) {
  const { data, view } = table;
  const seats = view.players.map((_, seat) => seat).sort((one, other) => places[one] - places[other]);
  const rows = seats.map((seat) => {
    const { rung, life, resigned } = view.players[seat];
    // Translators: How a player finished. {rung} is such as "Wolf".
    const lived = tn("{rung}, {count} life", "{rung}, {count} lives", life, { rung: data.ladder[rung].name });
    const standing = resigned ? tn("Resigned, {count} life", "Resigned, {count} lives", life) : lived;
    return h(
      "li",
      { class: { won: winners.includes(seat) } },
      h("b", places[seat]),
      table.piece(seat),
      h("span", table.who(seat), " ", h("small", standing, " ", rings(view.players[seat].rings))),
      creature(rung),
    );
  });
  const top = reason === "transcendence" ? data.ladder.length - 1 : view.players[winners[0]].rung;
  const head = h("div.limbo", h("div.halo", creature(top)), h("h2.caption", table.winnerWords(winners)));
  return veil(
    "ending",
    h(
      "section.ending",
      { "aria-label": t("The result"), tabindex: 0 },
      head,
      winningLife(table),
      h("ol", rows),
    ),
  );
}

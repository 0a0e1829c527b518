/** What lies over the table for a while: cards to pick from, the karmic offer, limbo, and the end. */

/** @import { Child } from "../shell/dom.js" */
/** @import { GameEvent, Snapshot } from "../shell/types.js" */
/** @import { Table } from "./table.js" */
import { iconButton } from "../shell/controls.js";
import { h, say } from "../shell/dom.js";
import { andRedraw } from "../shell/screen.js";
import { count } from "../shell/wording.js";
import { heldCard } from "./board.js";
import { aCreature, card, cardWords, creature, sign } from "./cards.js";
import { rings } from "./ladder.js";
import { colourTotals, meter } from "./players.js";

/** @param {string} kind @param {Child[]} content */
function veil(kind, ...content) {
  return h("div.veil", { key: kind, "data-veil": kind }, content);
}

/** @param {Table} table */
export function overlay(table) {
  const { view, shown, moment, own, spread } = table;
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
  if (own?.glimpse && table.peeking) {
    const cards = own.glimpse.cards.map((kind) =>
      h("li", card(table.data, kind), h("span.unseen", cardWords(table.data, kind))),
    );
    return veil(
      "glimpse",
      h("p.caption", say`${table.who(own.glimpse.seat)}’s Hand`),
      h("ul.spread", { tabindex: 0 }, cards),
      iconButton(
        "close",
        "Put their cards down",
        andRedraw(() => table.stopPeeking()),
      ),
    );
  }
  if (question?.kind === "offer" && view.centre) return offer(table, view.centre, question.seat);
  return question?.kind === "rings" && reckoning(table, question.seat);
}

/** @param {Table} table */
function spreadCaption(table) {
  /** @type {Record<string, Child>} */
  const captions = {
    ruins: "The top of the Ruins",
    deeds: "Your Deeds, oldest first",
    future: "Future Life, top card last",
    lifted: "From the Well; only you see",
    shown: say`From ${table.who(table.view.target ?? 0)}’s Hand`,
  };
  return captions[table.view.question?.source];
}

/** @param {Table} table @param {string} kind @param {Child} caption @param {Child} words @param {string} name */
function showCard(table, kind, caption, words, name) {
  return veil(
    name,
    h("div.showing", card(table.data, kind), h("div", h("p.caption", caption), h("p", words))),
  );
}

/** @param {Table} table @param {string} kind @param {number} seat */
function offer(table, kind, seat) {
  const words = say`${table.who(table.view.actor)} used it. Now ${table.whom(seat)} may have it for ${seat === table.you ? "your" : "their"} next life.`;
  return showCard(table, kind, "What goes around…", words, "offer");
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
    `Life ${life} has ended`,
    creature(table.data, rung),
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
      `Life ${event.life} begins`,
      creature(data, rung),
      h("p", `With ${count(hand, "card")} in Hand and ${deck} in the Deck.`),
    );
  }
  if (type === "ring") {
    return limbo(
      table,
      seat,
      "A Karmic Ring",
      [h("span", { key: "ring" }, sign("ring"))],
      h("p", "No climb this time. A ring is worth a point at a later death."),
    );
  }
  if (type === "climbed") {
    const caption = data.ladder[rung].needed ? `Reborn as ${aCreature(data, rung)}` : data.ladder[rung].name;
    return limbo(
      table,
      seat,
      caption,
      [h("span", { key: rung }, creature(data, rung))],
      event.spent > 0 && h("p", `With the help of ${count(event.spent, "Karmic Ring")}.`),
    );
  }
  const kind = event.card ?? event.cards[0];
  return showCard(
    table,
    kind,
    data.cards[kind].name,
    say`${type === "copied" ? "Copied" : "Played"} by ${table.whom(table.view.actor)}.`,
    "played",
  );
}

/** @param {Table} table @param {NonNullable<Snapshot["result"]>} result */
function ending(table, { winners, places, reason }) {
  const { data, view } = table;
  const seats = view.players.map((_, seat) => seat).sort((one, other) => places[one] - places[other]);
  const rows = seats.map((seat) => {
    const { rung, life, resigned } = view.players[seat];
    const standing = `${resigned ? "Resigned" : data.ladder[rung].name}, ${count(life, "life", "lives")} `;
    return h(
      "li",
      { class: { won: winners.includes(seat) } },
      h("b", places[seat]),
      table.piece(seat),
      h("span", table.who(seat), " ", h("small", standing, rings(view.players[seat].rings))),
      creature(data, rung),
    );
  });
  const top = reason === "transcendence" ? data.ladder.length - 1 : view.players[winners[0]].rung;
  const head = h(
    "div.limbo",
    h("div.halo", creature(data, top)),
    h("h2.caption", table.winnerWords(winners)),
  );
  return veil(
    "ending",
    h("section.ending", { "aria-label": "The result", tabindex: 0 }, head, h("ol", rows)),
  );
}

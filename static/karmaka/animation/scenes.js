/** Animates each event on the table. Cards travel, and a pile changes as one arrives. */

/** @import { GameEvent, Snapshot } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { View, Zone } from "../types.js" */
import { redraw, redrawNow, travel } from "../../shell/sdk.js";
import { card, cardBack } from "../cards.js";
import { describe } from "../text/sentences.js";
import { sounds } from "./sounds.js";

/** @param {Table} table @param {GameEvent[]} events @param {Snapshot} after @param {(event: GameEvent) => void} tell */
export async function play(table, events, after, tell) {
  const next = /** @type {Snapshot<View>} */ (after).view;
  // The deal is already on the table, and a resignation may leave the open question as it is.
  if (next.question?.id === table.view.question?.id) {
    table.recap.hear(events);
    return events.forEach(tell);
  }
  table.view.question = null;
  try {
    for (const [place, event] of events.entries()) {
      tell(event);
      if (event.type !== "seen") table.narration = describe(table, event)?.words ?? table.narration;
      const seen = events[place + 1]?.type === "seen" ? events[place + 1].cards : null;
      await SCENES[event.type]?.(table, { ...event, cards: event.cards ?? seen }, next);
    }
  } finally {
    table.narration = table.moment = null;
    table.recap.hear(events);
  }
}

/** @param {Zone} zone */
function anchor({ zone, seat }) {
  const name = zone === "lifted" ? "centre" : seat === null ? zone : `${zone} ${seat}`;
  return document.querySelector(`[data-zone="${name}"]`);
}

/** Adds a card to a zone as it is shown, or takes one away. @param {Table} table @param {Zone} where @param {string | undefined} kind @param {1 | -1} by */
function shift({ view, own, you }, { zone, seat }, kind, by) {
  /** @param {string[] | undefined} pile */
  const change = (pile) =>
    kind && pile && (by > 0 ? pile.push(kind) : pile.splice(pile.lastIndexOf(kind), 1));
  if (zone === "well") view.well += by;
  else if (zone === "ruins") change(view.ruins);
  else if (zone === "centre") view.centre = by > 0 && kind ? kind : null;
  else if (zone === "deeds") change(view.players[seat ?? 0].deeds);
  else if (zone === "hand" || zone === "deck" || zone === "future") view.players[seat ?? 0][zone] += by;
  if (seat === you && (zone === "hand" || zone === "future")) change(own?.[zone]);
  if (seat === you && zone === "hand") own?.hand.sort();
}

/** @type {Record<string, (table: Table, event: GameEvent, next: View) => unknown>} */
const SCENES = {
  turn(table, { seat }) {
    table.view.actor = seat;
  },
  async moved(table, event, next) {
    const { playback } = table.session;
    const { source, to, count, cards } = event;
    /** @type {(string | undefined)[]} */
    const kinds = cards ?? Array(count).fill(undefined);
    for (const kind of kinds) shift(table, source, kind, -1);
    if (source.zone === "centre") Object.assign(table.view, { abilities: [], target: null });
    table.hear(sounds.card);
    if (playback.moving) redrawNow();
    const ms = table.duration("moved", 0.84);
    const flights = kinds.map((kind, index) =>
      travel(playback, kind ? card(table.data, kind) : cardBack(), anchor(source), anchor(to), {
        ms,
        delay: index * 70,
        turn: 8,
      }),
    );
    await Promise.all([...flights, playback.wait(ms)]);
    for (const kind of kinds) shift(table, to, kind, 1);
    for (const { zone, seat } of [source, to]) {
      // The engine does the scoring, and it is known only for how the Deeds end up.
      const [now, then] = zone === "deeds" ? [table.view.players[seat], next.players[seat]] : [];
      if (now && then && now.deeds.join() === then.deeds.join())
        Object.assign(now, { score: then.score, totals: then.totals });
    }
    redraw();
    if (to.zone === "centre") table.view.abilities = cards;
    if (to.zone === "centre" && source.seat !== table.you) await table.hold(event, [[sounds.ability, 1500]]);
  },
  copied(table, event) {
    table.view.abilities = [...table.view.abilities, event.card];
    return table.hold(event, [[sounds.ability, table.duration("copied")]]);
  },
  targeted(table, { target }) {
    table.view.target = target;
    return table.beat(sounds.aim, table.duration("targeted"));
  },
  shown(table, { seat, target, cards }) {
    // Swindle's cards are spread out to be picked from.
    if (seat === table.you && table.view.abilities.at(-1) === "peek")
      table.peek({ seat: target, cards: cards ?? [] });
  },
  passed: (table) => table.beat(sounds.refusal, table.duration("passed")),
  refused: (table) => table.beat(sounds.refusal, table.duration("refused")),
  refilled(table, { count }) {
    table.view.ruins.splice(0, count);
    table.view.well += count;
    return table.beat(sounds.shuffle, table.duration("refilled"));
  },
  died(table, event) {
    table.view.players[event.seat].score = event.score;
    return table.hold(event, [[sounds.death, table.duration("died", 0.72)]]);
  },
  ring(table, event) {
    table.view.players[event.seat].rings = event.rings;
    return table.hold(event, [[sounds.ring, 1700]]);
  },
  reborn: (table, event) => table.hold(event, [[sounds.ring, table.duration("reborn", 0.92)]]),
  climbed(table, event, next) {
    const player = table.view.players[event.seat];
    Object.assign(player, {
      rung: event.rung,
      rings: player.rings - event.spent,
      needed: next.players[event.seat].needed,
    });
    return table.hold(event, [[sounds.climb, table.duration("climbed")]]);
  },
};

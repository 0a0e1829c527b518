/**
 * Animates each event on the table. A scene changes the shown view at the moment its cause is seen; when the
 * last has played, the shown view is replaced by the true one.
 */

/** @import { GameEvent, Snapshot } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Deed, View } from "../types.js" */
import { h, isSheetOpen, redraw, redrawNow, t, toast, travel } from "../../shell/sdk.js";
import { decisionOf } from "../automation/routine.js";
import { pay, tillOrPlate } from "../board/card-machine.js";
import { tumble } from "../board/dice.js";
import { movePiece } from "../board/pieces.js";
import { inCircuit } from "../cards/art.js";
import { RECKONING_STEPS } from "../cards/bell.js";
import { describe } from "../text/sentences.js";
import { sounds } from "./sounds.js";

/** Telling these as they begin would give their end away. */
const TOLD_AFTERWARDS = ["rolled", "moved", "envelopes_opened"];

/** Where one action sets off a lot, these hurry, so that a turn stays short and its cards can still be read. */
const HURRIED = ["moved", "payment", "deed"];

/** @param {GameEvent[]} events */
function paceOf(events) {
  const count = (/** @type {string} */ type) => events.filter((event) => event.type === type).length;
  if (count("moved") > 1 || count("payment") > 3) return 2.5;
  return count("dispatch") && count("payment") > 1 ? 1.7 : 1;
}

/** @param {Table} table @param {GameEvent[]} events @param {Snapshot} after @param {(event: GameEvent) => void} tell */
export async function play(table, events, after, tell) {
  const next = /** @type {Snapshot<View>} */ (after);
  // The table is first shown as it stands after the start, so the dealing is told and not played again.
  const isStart = events[0].type === "began";
  const playMovedOn = isStart || decisionOf(table.view) !== decisionOf(next.view);
  // The last envelope should be seen to arrive, so an auction stays up until they open.
  if (isStart || (playMovedOn && table.view.question?.kind !== "auction")) table.view.question = null;
  if (playMovedOn) table.narration = "…";
  /** @param {GameEvent} event */
  const narrate = (event) => {
    tell(event);
    if (playMovedOn) table.narration = describe(table, event)?.words ?? table.narration;
  };
  try {
    for (const event of events) {
      const afterwards = TOLD_AFTERWARDS.includes(event.type);
      if (!afterwards) narrate(event);
      else if (playMovedOn) table.narration = underWay(table, event);
      redraw();
      table.session.playback.pace = HURRIED.includes(event.type) ? paceOf(events) : 1;
      if (event.reason !== "dealt") await SCENES[event.type]?.(table, event, next);
      if (afterwards) narrate(event);
    }
  } finally {
    table.narration = table.moment = null;
    table.session.playback.pace = 1;
  }
}

/** @param {Table} table @param {GameEvent} event */
function underWay(table, { type, seat }) {
  if (type === "envelopes_opened") return t("The envelopes open…");
  const player = table.who(seat);
  if (seat === table.you) {
    // Translators: Shown while your dice tumble. {you} is the word "You".
    if (type === "rolled") return t("{you} roll…", { you: player });
    // Translators: Shown while your piece moves. {you} is the word "You".
    return t("{you} move…", { you: player });
  }
  // Translators: Shown while the player's dice tumble.
  if (type === "rolled") return t("{player} rolls…", { player });
  // Translators: Shown while the player's piece moves.
  return t("{player} moves…", { player });
}

/**
 * Closes the Deal Room so that the deal can be seen, unless another is being written in it.
 * @param {Table} table @param {GameEvent} deal
 */
function showOwnDeal(table, deal) {
  const room = /** @type {HTMLDialogElement | null} */ (document.querySelector(".deal-room"));
  if (
    room &&
    !room.querySelector(".deal-trays") &&
    !table.view.offers.some(({ receiver }) => receiver === table.you)
  )
    room.close();
  if (isSheetOpen()) toast(h("span", describe(table, deal)?.words));
}

/** @param {Table} table */
function clearStage(table) {
  table.dispatch = null;
  table.arrived = false;
}

/** @param {Table} table @param {number} space @param {View} next @param {Partial<Deed>} change */
function changeDeed(table, space, next, change) {
  const bare = { owner: 0, mortgaged: false, buildings: 0, worth: 0, rung: 0, rent: 0, passages: {} };
  const { rent, rung } = next.deeds[space] ?? bare;
  table.view.deeds[space] = { ...bare, ...table.view.deeds[space], rent, rung, ...change };
}

/** @param {Table} table @param {number} space */
function flash(table, space) {
  const { playback } = table.session;
  if (playback.moving) redrawNow();
  const tile = document.querySelector(`.board > [data-space="${space}"]`);
  return playback.animate(
    tile,
    [
      { transform: "scale(1.3)", zIndex: 5 },
      { transform: "none", zIndex: 5 },
    ],
    280,
  );
}

/** @type {Record<string, (table: Table, event: GameEvent, next: Snapshot<View>) => unknown>} */
const SCENES = {
  began: (table, event) => table.view.rules === "bazaar" && table.hold(event, [[sounds.paper, 4000]]),
  lot_visited: (table) => table.session.playback.wait(table.duration("lot_visited")),
  turn(table, { seat }) {
    Object.assign(table.view, { current: seat, stage: "roll" });
    clearStage(table);
  },
  quarter(table, { quarter, final }) {
    Object.assign(table.view, { quarter, final, headline: null });
    clearStage(table);
  },
  async headline(table, event, next) {
    Object.assign(table.view, {
      headline: event.headline,
      underdogs: next.view.underdogs,
      lot: next.view.lot,
    });
    await table.hold(event, [[sounds.paper, table.duration("headline")]]);
  },
  async rolled(table, { dice }) {
    table.view.dice = dice;
    clearStage(table);
    table.hear(sounds.dice);
    await tumble(table.session.playback, table.duration("rolled", 0.86));
  },
  nudged(table, { seat }) {
    table.view.players[seat].nudges--;
  },
  nudge_gained(table, { seat, kept }) {
    table.view.players[seat].nudges += Number(kept);
    return table.beat(sounds.good, table.duration("nudge_gained"));
  },
  async moved(table, event) {
    // A card that moves the piece is about to be taken off the table.
    if (table.dispatch) await table.session.playback.wait(table.duration("dispatch", 0.27));
    clearStage(table);
    if (event.how === "flight" || event.how === "hold")
      table.hear(event.how === "hold" ? sounds.bad : sounds.flight);
    await movePiece(table, event);
    table.arrived = true;
    table.view.players[event.seat].held = event.how === "hold";
  },
  released(table, { seat }) {
    table.view.players[seat].held = false;
  },
  missed: (table) => table.session.playback.wait(table.duration("missed")),
  payment: pay,
  async deed(table, { space, giver, taker }, next) {
    const tile = document.querySelector(`.board > [data-space="${space}"]`);
    const card = h("div.flying-deed", { class: inCircuit(table.data.board[space]) }, h("span.band"));
    const [from, to] = [giver, taker].map((seat) => (seat === null ? tile : tillOrPlate(seat)));
    table.hear(sounds.paper);
    await travel(table.session.playback, card, from, to, { ms: table.duration("deed", 0.65) });
    if (taker === null) delete table.view.deeds[space];
    else changeDeed(table, space, next.view, { owner: taker });
  },
  built(table, { space, buildings }, next) {
    changeDeed(table, space, next.view, { buildings });
    table.hear(sounds.hammer);
    return flash(table, space);
  },
  building_sold: (table, { space, buildings }, next) => changeDeed(table, space, next.view, { buildings }),
  mortgage(table, { space, mortgaged }, next) {
    changeDeed(table, space, next.view, { mortgaged });
    table.hear(sounds.stamp);
    return flash(table, space);
  },
  dispatch(table, { card }) {
    table.dispatch = card;
    // The card stays up after its scene, for the rest of its time.
    return table.beat(sounds.paper, table.duration("dispatch", 0.41));
  },
  auction(table, { auction, space, decliner, opening, lot }) {
    table.view.question = { kind: "auction", id: auction, space, decliner, opening, lot, sealed: [] };
    return table.beat(sounds.paper, 200);
  },
  async sealed(table, { seat }) {
    const { playback } = table.session;
    const place = document.querySelector(`.envelopes [data-seat="${seat}"]`);
    const envelope = h("div.flying-envelope", { class: table.livery(seat) }, h("div.envelope", h("i.wax")));
    await travel(playback, envelope, tillOrPlate(seat), place, { ms: 380 });
    table.view.question?.sealed.push(seat);
    table.hear(sounds.stamp);
  },
  async envelopes_opened(table, event) {
    table.view.question = null;
    await table.hold(event, [
      [sounds.stamp, table.duration("envelopes_opened", 0.11)],
      [sounds.paper, table.duration("envelopes_opened", 0.29)],
      [sounds.hammer, table.duration("envelopes_opened", 0.58)],
    ]);
  },
  interest(table, { seat, balance }) {
    table.view.players[seat].balance = balance;
    return table.session.playback.wait(table.duration("interest"));
  },
  loan_due: (table) => table.beat(sounds.bad, table.duration("loan_due")),
  debt: (table) => table.beat(sounds.bad, table.duration("debt")),
  passage_used: (table) => table.beat(sounds.good, table.duration("passage_used")),
  offer(table, { offer, counter }) {
    if (offer.receiver !== table.you) return;
    const player = table.who(offer.sender);
    const words = counter
      ? t("{player} countered your offer. Open Deals to see it.", { player })
      : t("{player} made you an offer. Open Deals to see it.", { player });
    toast(h("span", words));
    table.hear(sounds.paper);
  },
  offer_closed(table, event) {
    const refused = event.sender === table.you && ["declined", "lapsed"].includes(event.outcome);
    if (refused) toast(h("span", describe(table, event)?.words));
  },
  deal(table, event) {
    const { id: done, sender, receiver } = event.offer;
    table.view.offers = table.view.offers.filter(({ id }) => id !== done);
    if (table.you === sender || table.you === receiver) showOwnDeal(table, event);
    return table.hold(event, [[sounds.good, table.duration("deal")]]);
  },
  async bankrupt(table, event) {
    table.view.question = null;
    await table.hold(event, [[sounds.bad, table.duration("bankrupt")]]);
  },
  async ended(table, event, next) {
    const { result, view } = next;
    /** @type {[() => void, number][]} */
    const lines = Array(RECKONING_STEPS).fill([sounds.step, 1100]);
    await table.hold({ ...event, result, reckoning: view.reckoning }, [[sounds.bell, 2400], ...lines]);
    table.hear(sounds.good);
  },
};

/** Keeps what has happened to a player since their last play, so that it can be read at leisure. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { h, redraw, t } from "../../shell/sdk.js";
import { cardName } from "../cards.js";
import { describe } from "./sentences.js";

/** A page that has just loaded looks back this many changes, which is several rounds. */
const LOOK_BACK = 60;
const PLAYED_TO = ["deeds", "future", "centre"];
const LIMBO = ["died", "climbed", "ring"];

export class Recap {
  /** @type {GameEvent[]} */
  #events = [];
  #snapshots = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {GameEvent[]} events */
  hear(events) {
    const { you, session } = this.table;
    const isOwn = (/** @type {GameEvent} */ event) => playedBy(event) === you;
    // A replay jumps about, and has its log beside it.
    const all = you === null || !session.connected ? [] : [...this.#events, ...events];
    this.#events = all.slice(Math.max(0, all.findLastIndex(isOwn)));
  }

  /** A snapshot brings no events, so those that led to it are fetched. */
  async #catchUp() {
    const { session } = this.table;
    const [snapshots, { seq }] = [session.snapshots, session.latest];
    [this.#snapshots, this.#events] = [snapshots, []];
    // The log has the same lines, so a failed request loses nothing.
    const missed = await session.log.between(Math.max(0, seq - LOOK_BACK), seq).catch(() => []);
    if (snapshots !== session.snapshots) return;
    this.hear([...missed, ...this.#events.splice(0)]);
    redraw();
  }

  /** Lists what was done to this player, and how their life ended. */
  get #news() {
    const { table } = this;
    if (table.you === null) return [];
    if (table.session.connected && this.#snapshots !== table.session.snapshots) this.#catchUp();
    return splitIntoPlays(this.#events)
      .flatMap((play) => [doneTo(table, play), limbo(table, play)])
      .filter(Boolean);
  }

  get hasNews() {
    return this.#news.length > 0;
  }

  /** Gives the news or, failing that, another player's latest play. */
  get lines() {
    const [news, { table }] = [this.#news, this];
    const [latest] = splitIntoPlays(this.#events).at(-1) ?? [];
    const player = latest && playedBy(latest);
    if (news.length || player === undefined || player === table.you) return news;
    return [h("p", describe(table, latest)?.words)];
  }
}

/** Returns who played a card or passed, if that is what the event tells. @param {GameEvent} event */
function playedBy({ type, seat, source, to }) {
  if (type === "passed") return seat;
  return type === "moved" && source.zone === "hand" && PLAYED_TO.includes(to.zone) ? source.seat : undefined;
}

/** Splits events where each play starts, and names the hidden cards that were seen. @param {GameEvent[]} events */
function splitIntoPlays(events) {
  /** @type {GameEvent[][]} */
  const plays = [];
  let isResolving = false;
  for (const [place, event] of events.entries()) {
    const next = events[place + 1];
    if (!plays.length || (!isResolving && playedBy(event) !== undefined)) plays.push([]);
    plays.at(-1)?.push(next?.type === "seen" ? { ...event, cards: next.cards } : event);
    if (event.type === "moved")
      isResolving = event.to.zone === "centre" || (isResolving && event.source.zone !== "centre");
  }
  return plays;
}

/** Words another player's ability, if it was aimed at this one. @param {Table} table @param {GameEvent[]} play */
function doneTo(table, [first, ...rest]) {
  const { you, data } = table;
  if (first.to?.zone !== "centre" || playedBy(first) === you) return null;
  if (!rest.some(({ type, target }) => type === "targeted" && target === you)) return null;
  const end = rest.findIndex(({ source }) => source?.zone === "centre");
  const during = end < 0 ? rest : rest.slice(0, end);
  const concernsYou = (/** @type {GameEvent} */ { type, source, to, target }) =>
    type === "copied" || (type === "shown" && target === you) || source?.seat === you || to?.seat === you;
  const effects = during.filter(concernsYou);
  const isOver = end >= 0 || table.view.question?.kind === "offer";
  const values = { player: table.who(first.source.seat), card: cardName(data, first.cards[0]) };
  return h(
    "p.hit",
    t("{player} used {card} on you.", values),
    sentences(table, effects),
    // Translators: "It" is a card that a rival has used on you.
    isOver && !effects.length && [" ", t("It did nothing.")],
  );
}

/** @param {Table} table @param {GameEvent[]} play */
function limbo(table, play) {
  const events = play.filter(({ type, seat }) => LIMBO.includes(type) && seat === table.you);
  return events.length > 0 && h("p", sentences(table, events));
}

/** @param {Table} table @param {GameEvent[]} events @returns {Child} */
function sentences(table, events) {
  return events.map((event) => [" ", describe(table, event)?.words]);
}

/** Keeps what has happened to a player since their last play, so that it can be read at leisure. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { h, redraw, t } from "../../shell/sdk.js";
import { cardName } from "../cards.js";
import { describe } from "./sentences.js";
import { A_CREATURE } from "./words.js";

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
  get news() {
    const { table } = this;
    return splitIntoPlays(this.#heard)
      .flatMap((play) => [doneTo(table, play), limbo(table, play)])
      .filter(Boolean);
  }

  /** Words what else the others did. Several rivals have only their latest turns told, and any death. */
  get others() {
    const { table } = this;
    const isDuel = table.view.players.length === 2;
    const turns = splitIntoTurns(this.#heard).flatMap((events) => {
      const plays = splitIntoPlays(events).filter(([first]) => playedBy(first) !== undefined);
      const end = events.find(({ type }) => type === "climbed" || type === "ring");
      const seat = end?.seat ?? (plays.length ? playedBy(plays[0][0]) : table.you);
      return seat === table.you ? [] : { seat, plays, end };
    });
    const told = turns.flatMap((turn) => {
      if (turn.end) return [deathWords(table, turn.end)];
      const isLatest = turn === turns.findLast(({ seat }) => seat === turn.seat);
      return isLatest || isDuel ? turn.plays.flatMap((play) => playWords(table, play)) : [];
    });
    return [...offerAnswers(table, this.#heard), ...told];
  }

  get isLong() {
    return this.news.length + this.others.length > 1;
  }

  get #heard() {
    const { you, session } = this.table;
    if (you !== null && session.connected && this.#snapshots !== session.snapshots) this.#catchUp();
    return you === null ? [] : this.#events;
  }
}

/** Returns who played a card or passed, if that is what the event tells. @param {GameEvent} event */
function playedBy({ type, seat, source, to }) {
  if (type === "passed") return seat;
  return type === "moved" && source.zone === "hand" && PLAYED_TO.includes(to.zone) ? source.seat : undefined;
}

/** @param {GameEvent[]} events */
function splitIntoTurns(events) {
  /** @type {GameEvent[][]} */
  const turns = [[]];
  for (const event of events) {
    if (event.type === "turn") turns.push([]);
    turns.at(-1)?.push(event);
  }
  return turns;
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

/** @param {GameEvent[]} play @returns {(number | null)[]} */
function targetsOf(play) {
  return play.filter(({ type }) => type === "targeted").map(({ target }) => target);
}

/**
 * Words another player's play, and the Deeds that it laid. One that was aimed at this player is in the news.
 * @param {Table} table @param {GameEvent[]} play @returns {Child[]}
 */
function playWords(table, [first, ...rest]) {
  if (first.to?.zone !== "centre") return [describe(table, first)?.words];
  const { seat } = first.source;
  const targets = targetsOf(rest).filter((target) => target !== seat);
  const laid = rest.filter(({ to }) => to?.zone === "deeds").map((event) => describe(table, event)?.words);
  if (targets.includes(table.you)) return laid;
  const [values, target] = [
    { player: table.who(seat), card: cardName(table.data, first.cards[0]) },
    targets.at(-1),
  ];
  // Translators: The player used the card's ability on {target}, another player.
  if (typeof target === "number")
    return [t("{player} used {card} on {target}.", { ...values, target: table.whom(target) }), ...laid];
  // Translators: The player used the card's ability. It must be short.
  return [t("{player} used {card}.", values), ...laid];
}

/** Words how a rival answered the offer of this player's card. @param {Table} table @param {GameEvent[]} events */
function offerAnswers(table, events) {
  const [play = []] = splitIntoPlays(splitIntoTurns(events)[0]);
  if (!play.length || playedBy(play[0]) !== table.you) return [];
  const isKept = (/** @type {GameEvent} */ { source, to }) =>
    source?.zone === "centre" && to.zone === "future";
  const answer = play.findLast((event) => event.type === "refused" || isKept(event));
  return answer ? [describe(table, answer)?.words] : [];
}

/** @param {Table} table @param {GameEvent} end A climb or a ring. @returns {Child} */
function deathWords(table, end) {
  const [player, creature] = [table.who(end.seat), A_CREATURE[end.rung]];
  // Translators: The player's life ended without a climb. It must be short.
  if (end.type === "ring") return t("{player} died and gained a ring.", { player });
  if (!creature) return describe(table, end)?.words;
  // Translators: The player's life ended with a climb. It must be short.
  return t("{player} died and <b>rose to be {creature}</b>.", { player, creature });
}

/** Words another player's ability, if it was aimed at this one. @param {Table} table @param {GameEvent[]} play */
function doneTo(table, [first, ...rest]) {
  const { you, data } = table;
  if (first.to?.zone !== "centre" || playedBy(first) === you) return null;
  if (!targetsOf(rest).includes(you)) return null;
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

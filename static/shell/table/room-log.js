/** Words the room's own events, which are the same in every game, as lines of the log. */

import { h } from "../core/dom.js";
import { directionOf } from "../core/language.js";
import { t } from "../core/translate.js";
import { datedMoment } from "../text/moments.js";
import { listed } from "../text/wording.js";
/** @import { Child } from "../core/dom.js" */
/** @import { GameEvent, LogLine } from "../types.js" */
import { named } from "../ui/controls.js";

/** @type {Record<string, string>} */
export const REACTIONS = {
  bravo: t("Well played!"),
  laugh: t("Ha ha!"),
  // Translators: A chat reaction to bad luck.
  ouch: t("Ouch!"),
  // Translators: A chat reaction of surprise.
  wow: t("No way!"),
  hmm: t("Hmm…"),
  // Translators: A chat reaction: shall we play again?
  again: t("Again?"),
};

/** Has a sentence for each value of each setting. @type {Record<string, Record<string, string>>} */
const SETTINGS = {
  clock: {
    off: t("The clock is now off."),
    // Translators: “Relaxed” and “brisk” are the names of the clock's settings.
    relaxed: t("The clock is now relaxed."),
    brisk: t("The clock is now brisk."),
    daily: t("The game is now played over days, with 24 hours for a move."),
    leisurely: t("The game is now played over days, with 3 days for a move."),
  },
  paused: { true: t("The game is paused."), false: t("The game goes on.") },
  locked: { true: t("The room is locked."), false: t("The room is open again.") },
  suggestions: { true: t("Suggested moves are on."), false: t("Suggested moves are off.") },
  speed: {
    normal: t("The bots’ speed is now normal."),
    fast: t("The bots’ speed is now fast."),
    fastest: t("The bots’ speed is now fastest."),
  },
};

/** @param {GameEvent} line @returns {Child} */
export function spoken({ player, name, text, reaction }) {
  return [
    named(name),
    // Translators: Follows a spectator's name in the chat.
    player === null && h("small", " ", t("(watching)")),
    h("span.colon", ": "),
    reaction
      ? h("b.reaction", { "data-reaction": reaction }, REACTIONS[reaction])
      : h("bdi.speech", { dir: directionOf(text) }, text),
  ];
}

/** @type {Record<string, (event: GameEvent) => Child>} */
const SENTENCES = {
  seat_taken: ({ name, relieves }) =>
    relieves && t("{player} takes over from {bot}.", { player: named(name), bot: named(relieves) }),
  seat_left: () => null,
  seat_moved: ({ name }) => t("{player} is now on another device.", { player: named(name) }),
  seat_recovered: ({ name }) => t("{player}’s seat is recovered on another device.", { player: named(name) }),
  claim_withdrawn: ({ name }) => t("The request for {player}’s seat is cancelled.", { player: named(name) }),
  seat_claimed: ({ name }) => t("Someone asks for {player}’s seat.", { player: named(name) }),
  claim_settled: ({ name, approved, by = [] }) => {
    const player = named(name);
    if (!approved) return t("The request for {player}’s seat is refused.", { player });
    if (!by.length) return t("The request for {player}’s seat is approved.", { player });
    return t("The request for {player}’s seat is approved by {others}.", {
      player,
      others: listed(by.map(named)),
    });
  },
  host_changed: ({ name }) => t("{player} is now the host.", { player: named(name) }),
  table_set: ({ setting, value }) => SETTINGS[setting]?.[value],
  watcher_removed: () => t("The host removes a spectator."),
  watcher_readmitted: () => t("The host lets a spectator back in."),
  stand_in: ({ name, by }) =>
    by
      ? t("{other} hands {player}’s seat to a stand-in.", { other: named(by), player: named(name) })
      : t("{player} steps away, and a stand-in plays.", { player: named(name) }),
  seat_resumed: ({ name }) => t("{player} is back.", { player: named(name) }),
  away: ({ name, until }) =>
    until
      ? t("{player} is away until {time}.", { player: named(name), time: datedMoment(until) })
      : t("{player} is back.", { player: named(name) }),
  // Translators: {other} rings {player}'s device, as a reminder to play.
  pinged: ({ name, by }) => t("{other} pings {player}.", { other: pingerOf(by), player: named(name) }),
  played_for: ({ name, by }) =>
    by
      ? // Translators: {player} was slow, so {other} had the plainest move made for them.
        t("{other} moves play on for {player}.", { other: named(by), player: named(name) })
      : t("{player} runs out of time.", { player: named(name) }),
  club_started: ({ name, by }) =>
    t("{player} starts the club {club}.", { player: named(by), club: named(name) }),
  chat: spoken,
  rematch: () => t("On to the next game."),
};

/** @param {GameEvent} event */
export function isRoomEvent({ type }) {
  return Object.hasOwn(SENTENCES, type);
}

/** @param {GameEvent} event @returns {LogLine | null} */
export function describeRoomEvent(event) {
  const words = SENTENCES[event.type](event);
  return words ? { words, style: event.type === "chat" ? "said" : "aside" } : null;
}

/** Names whoever pinged. For a spectator with no name, the event has these English words. @param {string} by */
export function pingerOf(by) {
  return by === "A spectator" ? t("A spectator") : named(by);
}

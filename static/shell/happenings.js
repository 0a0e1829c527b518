/** The events that are the room's own, whatever its game, as lines of the log. */

/** @import { Child } from "./dom.js" */
/** @import { GameEvent, LogLine } from "./types.js" */
import { named } from "./controls.js";
import { h, say } from "./dom.js";

/** @type {Record<string, string>} */
export const REACTIONS = {
  bravo: "Well played!",
  laugh: "Ha ha!",
  ouch: "Ouch!",
  wow: "No way!",
  hmm: "Hmm…",
  again: "Again?",
};

/** @type {Record<string, (value: string | boolean) => string>} */
const SETTINGS = {
  clock: (value) => `The clock is now ${value}.`,
  paused: (on) => (on ? "The game is paused." : "The game goes on."),
  locked: (on) => `The room is ${on ? "locked" : "open again"}.`,
  suggestions: (on) => `Suggested moves are ${on ? "on" : "off"}.`,
  speed: (value) => `The bots’ speed is now ${value}.`,
};

/** @param {GameEvent} line @returns {Child} */
export function spoken({ player, name, text, reaction }) {
  return [
    named(name),
    player === null && h("small", " (watching)"),
    h("span.colon", ": "),
    reaction ? h("b.reaction", { "data-reaction": reaction }, REACTIONS[reaction]) : h("bdi.speech", text),
  ];
}

/** @type {Record<string, (event: GameEvent) => Child>} */
const SENTENCES = {
  seat_taken: ({ name, relieves }) => relieves && say`${named(name)} takes over from ${named(relieves)}.`,
  seat_left: () => null,
  seat_moved: ({ name }) => say`${named(name)} is now on another device.`,
  seat_claimed: ({ name }) => say`Someone asks for ${named(name)}’s seat.`,
  claim_settled: ({ name, approved }) =>
    say`The request for ${named(name)}’s seat is ${approved ? "approved" : "refused"}.`,
  host_changed: ({ name }) => say`${named(name)} is now the host.`,
  table_set: ({ setting, value }) => SETTINGS[setting]?.(value),
  watcher_removed: () => "The host removes a spectator.",
  stand_in: ({ name, by }) =>
    by
      ? say`${named(by)} hands ${named(name)}’s seat to a stand-in.`
      : say`${named(name)} steps away, and a stand-in plays.`,
  seat_resumed: ({ name }) => say`${named(name)} is back.`,
  pinged: ({ name, by }) => say`${named(by)} pings ${named(name)}.`,
  played_for: ({ name, by }) =>
    by ? say`${named(by)} moves play on for ${named(name)}.` : say`${named(name)} runs out of time.`,
  chat: spoken,
  rematch: () => "On to the next game.",
};

/** @param {GameEvent} event */
export function isHappening({ type }) {
  return Object.hasOwn(SENTENCES, type);
}

/** @param {GameEvent} event @returns {LogLine | null} */
export function describeHappening(event) {
  const words = SENTENCES[event.type](event);
  return words ? { words, style: event.type === "chat" ? "said" : "aside" } : null;
}

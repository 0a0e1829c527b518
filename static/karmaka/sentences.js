/** Each event as a line of the log, which remembers for each player what they were allowed to see. */

/** @import { Child } from "../shell/dom.js" */
/** @import { GameEvent, LogLine } from "../shell/types.js" */
/** @import { Table } from "./table.js" */
import { h, say } from "../shell/dom.js";
import { count, listed } from "../shell/wording.js";
import { aCreature, cardName } from "./cards.js";

/** @type {Record<string, string>} */
const ZONES = { hand: "Hand", deck: "Deck", deeds: "Deeds", future: "Future Life" };

/** @param {Table} table @param {GameEvent} event @returns {LogLine | null} */
export function describe(table, event) {
  const words = SENTENCES[event.type]?.(table, event);
  return words
    ? { words, style: event.type === "turn" ? "turn" : event.type === "ended" ? "heading" : undefined }
    : null;
}

/** @param {Table} table @param {string[]} kinds */
function names({ data }, kinds) {
  return listed(kinds.map((kind) => cardName(data, kind)));
}

/** "your Hand", or a name's. @param {Table} table @param {{ zone: string, seat: number }} place */
function possessed(table, { zone, seat }) {
  return seat === table.you ? `your ${ZONES[zone]}` : say`${table.who(seat)}’s ${ZONES[zone]}`;
}

/** @param {Table} table @param {GameEvent} moved @returns {Child} */
function movedWords(table, { source, to, count: number, cards }) {
  const what = cards ? names(table, cards) : number === 1 ? "a card" : `${number} cards`;
  const [giver, taker] = [source, to].map(({ seat }) => seat !== null && table.who(seat));
  /** @param {{ zone: string, seat: number }} place */
  const own = ({ zone, seat }) => `${seat === table.you ? "your" : "their"} ${ZONES[zone]}`;
  if (source.seat !== null && to.seat !== null && source.seat !== to.seat) {
    return say`${taker} took ${what} from ${possessed(table, source)}.`;
  }
  /** @type {Record<string, Child>} */
  const words = {
    "deck hand": say`${taker} drew ${what}.`,
    "hand deeds": say`${giver} laid ${what} as a Deed.`,
    "hand centre": say`${giver} played ${what} for its ability.`,
    "centre future": say`${taker} accepted ${what}.`,
    "centre ruins": say`${what} went to the Ruins.`,
    "future hand": say`${taker} took ${what} from ${own(source)}.`,
    "well deck": say`${taker} gained ${what} for ${own(to)}.`,
    "well hand": say`${taker} took ${what} from the Well.`,

    "well lifted": say`${taker} looked at ${what} from the Well.`,
    "lifted well": say`${giver} put ${what} back.`,
    "ruins hand": say`${taker} took ${what} from the Ruins.`,
  };
  if (to.zone === "future" && source.zone !== "centre") return say`${taker} saved ${what} for ${own(to)}.`;
  return (
    words[`${source.zone} ${to.zone}`] ?? say`${what} went from ${possessed(table, source)} to the Ruins.`
  );
}

/** @type {Record<string, (table: Table, event: GameEvent) => Child>} */
const SENTENCES = {
  began: (table, { first, teams }) => {
    const sides = [0, 1].map((team) =>
      table.several(table.shown.seats.map(({ seat }) => seat).filter((seat) => teams[seat] === team)),
    );
    const against = new Set(teams).size < teams.length && say`: ${sides[0]} against ${sides[1]}`;
    return say`The game began${against}. ${table.who(first)} drew the first turn.`;
  },
  turn: (table, { seat }) => (seat === table.you ? h("b", "Your turn.") : say`${table.who(seat)}’s turn.`),
  moved: movedWords,
  seen: (table, { cards }) =>
    h("span.secret", say`${cards.length > 1 ? "They were" : "It was"} ${names(table, cards)}.`),
  passed: (table, { seat }) => say`${table.who(seat)} passed.`,
  copied: (table, { seat, card }) => say`${table.who(seat)} copied ${cardName(table.data, card)}.`,
  targeted: (table, { seat, target }) => {
    const self = seat === table.you ? "yourself" : "themselves";
    return say`${table.who(seat)} aimed it at ${seat === target ? self : table.whom(target)}.`;
  },
  shown: (table, { seat, target, count: number }) =>
    say`${table.who(target)} showed ${table.whom(seat)} ${number ? count(number, "card") : "an empty Hand"}.`,
  refused: (table, { seat, card }) => say`${table.who(seat)} refused ${cardName(table.data, card)}.`,
  refilled: (_, { count: number }) => `The Well was refilled with ${count(number, "card")} from the Ruins.`,
  died: (table, { seat, life, score, needed }) =>
    say`${table.who(seat)} ended life ${life} with a score of ${h("b", score)}, needing ${needed}.`,
  climbed: (table, { seat, rung, spent }) => {
    const { name, needed } = table.data.ladder[rung];
    const rose = needed ? `rose to be ${aCreature(table.data, rung)}` : `reached ${name}`;
    return say`${table.who(seat)} ${spent > 0 && `spent ${count(spent, "ring")} and `}${h("b", rose)}.`;
  },
  ring: (table, { seat }) => say`${table.who(seat)} gained a Karmic Ring.`,
  reborn: (table, { seat, life }) => say`${table.who(seat)} began life ${life}.`,
  resigned: (table, { seat }) => say`${table.who(seat)} resigned.`,
  ended: (_, { reason }) => (reason === "transcendence" ? "The game is over." : "Only one side was left."),
};

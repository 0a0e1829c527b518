/** The status line, and each event as a line of the log. */

/** @import { Child } from "../shell/dom.js" */
/** @import { GameEvent, LogLine } from "../shell/types.js" */
/** @import { Table } from "./table.js" */
import { h, say } from "../shell/dom.js";
import { count } from "../shell/wording.js";

/** @param {Table} table @returns {Child} */
export function status(table) {
  const { view, shown } = table;
  if (table.narration) return table.narration;
  if (shown.result) return resultWords(table, shown.result.winners);
  if (view.picker !== null) {
    return table.waitedOn
      ? "Set out an explorer and its temple"
      : say`${table.who(view.picker)} to set out an explorer and its temple`;
  }
  if (table.waitedOn) return `Lay tile ${view.tile}${table.legal("move") ? ", or walk" : ""}`;
  return say`${table.several(shown.waiting_on)} to choose`;
}

/** @param {Table} table @param {number[]} winners @returns {Child} */
export function resultWords(table, winners) {
  const { islands, to_beat: toBeat } = table.view;
  if (islands.length > 1) return table.winnerWords(winners);
  const { score } = islands[0];
  const against =
    toBeat === null
      ? ""
      : score > toBeat
        ? `, beating ${toBeat}!`
        : score === toBeat
          ? ": a tie"
          : `, short of ${toBeat}`;
  return say`${table.who(0)} scored ${score}${against}`;
}

/** @param {Table} table @param {GameEvent} event @returns {LogLine | null} */
export function describe(table, event) {
  const words = SENTENCES[event.type]?.(table, event);
  return words
    ? { words, style: event.type === "round" || event.type === "ended" ? "heading" : undefined }
    : null;
}

/** Who has chosen is on their plate; in the log it would drown what they chose. @type {Record<string, (table: Table, event: GameEvent) => Child>} */
const SENTENCES = {
  began: () => "The expedition landed.",
  picked: (table, { seat, colour, beach, jungle }) => {
    const pair = `${colour}, from the beach at ${table.data.beach[beach].cell} to the temple at ${table.data.jungle[jungle].cell}`;
    return seat === null
      ? `The route for ${pair.replace(",", " runs")}.`
      : say`${table.who(seat)} set out ${pair}.`;
  },
  round: (_, { round, tile }) => `Round ${round}: tile ${tile}`,
  placed: (table, { seat, cell }) => say`${table.who(seat)} laid it on ${cell}.`,
  moved: (table, { seat, colour, route, treasure }) => {
    const to = route.at(-1) === "temple" ? "into its temple" : `to ${route.at(-1)}`;
    return say`${table.who(seat)} walked ${colour} ${to}${treasure && `, and picked up a ${treasure}`}.`;
  },
  passed: (table, { seat }) => say`${table.who(seat)} passed.`,
  artifact: (table, { seat, colour, value, crystals }) => {
    const made = crystals > 0 && `, and ${count(crystals, "crystal")} for arriving in the same round`;
    return say`${table.who(seat)} won the ${colour} artifact worth ${h("b", value)}${made}.`;
  },
  resigned: (table, { seat }) => say`${table.who(seat)} resigned.`,
  ended: (_, { reason }) =>
    reason === "all_temples" ? "A fourth explorer is home, which ends the game." : "That was the last tile.",
};

/** Words the status line, and each event as a line of the log. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent, LogLine } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { View } from "../types.js" */
import { t, tn } from "../../shell/sdk.js";
import { ARTIFACT_AS_OBJECT, EXPLORER_AS_OBJECT } from "./colours.js";

/** @param {Table} table @returns {Child} */
export function status(table) {
  const { view, shown } = table;
  if (table.narration) return table.narration;
  if (shown.result) return resultWords(table, shown.result.winners);
  if (view.picker !== null) {
    // Translators: To set out is to put on the board, before the first round.
    if (table.waitedOn) return t("Set out an explorer and its temple");
    // Translators: The table waits for this player to put them on the board.
    return t("{player} to set out an explorer and its temple", { player: table.who(view.picker) });
  }
  // Translators: The table waits for one or more players to choose their move.
  if (!table.waitedOn) return t("{players} to choose", { players: table.several(shown.waiting_on) });
  const number = view.tile;
  // Translators: Each tile has a number. To walk is to move an explorer instead.
  if (table.legal("move")) return t("Lay tile {number}, or walk", { number });
  return t("Lay tile {number}", { number });
}

/** @param {Table} table @param {number[]} winners @returns {Child} */
export function resultWords(table, winners) {
  const { islands, to_beat: target } = table.view;
  if (islands.length > 1) return table.winnerWords(winners);
  const [{ score }] = islands;
  const player = table.who(0);
  if (target === null) return t("{player} scored {score}", { player, score });
  // Translators: {target} is the score that a friend's challenge set.
  if (score > target) return t("{player} scored {score}, beating {target}!", { player, score, target });
  // Translators: The score equals the one that a friend's challenge set.
  if (score === target) return t("{player} scored {score}: a tie", { player, score });
  // Translators: {target} is the score that a friend's challenge set, and not the difference.
  return t("{player} scored {score}, short of {target}", { player, score, target });
}

/**
 * Says how a table of several fared against a challenge. Alone, the result itself says so.
 * @param {View} view
 * @param {{ several: (seats: number[]) => Child }} names
 * @returns {Child}
 */
export function challengeWords({ islands, to_beat: toBeat }, names) {
  if (toBeat === null || islands.length === 1) return null;
  const seatsWith = (/** @type {number} */ least) =>
    islands.flatMap(({ score }, seat) => (score >= least ? seat : []));
  const [above, level] = [seatsWith(toBeat + 1), seatsWith(toBeat)];
  if (above.length) {
    // Translators: {players} is one name or several. {score} is the score that a friend's challenge set.
    return t("{players} beat the challenge of {score}!", { players: names.several(above), score: toBeat });
  }
  if (level.length) {
    // Translators: {players} is one name or several. {score} is the score that a friend's challenge set.
    return t("{players} tied with the challenge of {score}.", {
      players: names.several(level),
      score: toBeat,
    });
  }
  return t("Nobody beat the challenge of {score}.", { score: toBeat });
}

/** @param {Table} table @param {GameEvent} event @returns {LogLine | null} */
export function describe(table, event) {
  const words = SENTENCES[event.type]?.(table, event);
  return words
    ? { words, style: event.type === "round" || event.type === "ended" ? "heading" : undefined }
    : null;
}

/**
 * The log leaves out who has chosen, which is on their plate and would drown what they chose.
 * @type {Record<string, (table: Table, event: GameEvent) => Child>}
 */
const SENTENCES = {
  // Translators: The game's first line: the explorers have come ashore on the island.
  began: () => t("The expedition landed."),
  picked(table, { seat, colour, beach, jungle }) {
    const route = {
      explorer: EXPLORER_AS_OBJECT[colour],
      start: table.data.beach[beach].cell,
      goal: table.data.jungle[jungle].cell,
    };
    if (seat === null) {
      // Translators: {explorer} is from the context "explorer as object". {start} and {goal} are such as B5.
      return t("The route for {explorer} runs from the beach at {start} to the temple at {goal}.", route);
    }
    // Translators: The player chose where an explorer and its temple stand. {explorer} is from the context
    // "explorer as object". {start} and {goal} are such as B5.
    return t("{player} set out {explorer}, from the beach at {start} to the temple at {goal}.", {
      player: table.who(seat),
      ...route,
    });
  },
  round: (_, { round, tile }) => t("Round {round}: tile {number}", { round, number: tile }),
  // Translators: "It" is the round's tile. {cell} is a square's name, such as B5.
  placed: (table, { seat, cell }) => t("{player} laid it on {cell}.", { player: table.who(seat), cell }),
  moved(table, { seat, colour, route, treasure }) {
    const walk = { player: table.who(seat), explorer: EXPLORER_AS_OBJECT[colour], cell: route.at(-1) };
    // Translators: In this and the next three, {explorer} is from the context "explorer as object".
    if (walk.cell === "temple") return t("{player} walked {explorer} into its temple.", walk);
    if (!treasure) return t("{player} walked {explorer} to {cell}.", walk);
    return treasure === "crystal"
      ? t("{player} walked {explorer} to {cell}, and picked up a crystal.", walk)
      : t("{player} walked {explorer} to {cell}, and picked up a nugget.", walk);
  },
  // Translators: The player chose to do nothing.
  passed: (table, { seat }) => t("{player} passed.", { player: table.who(seat) }),
  artifact(table, { seat, colour, value, crystals }) {
    const prize = { player: table.who(seat), artifact: ARTIFACT_AS_OBJECT[colour], points: value };
    // Translators: {artifact} is such as "the blue artifact". {points} is a bare number.
    if (!crystals) return t("{player} won {artifact} worth <b>{points}</b>.", prize);
    // Translators: The crystals make up for a lesser artifact, when a rival arrived in the same round.
    return tn(
      "{player} won {artifact} worth <b>{points}</b>, and {count} crystal for arriving in the same round.",
      "{player} won {artifact} worth <b>{points}</b>, and {count} crystals for arriving in the same round.",
      crystals,
      prize,
    );
  },
  resigned: (table, { seat }) => t("{player} resigned.", { player: table.who(seat) }),
  ended(_, { reason }) {
    // Translators: One player's four explorers have all reached their temples.
    if (reason === "all_temples") return t("A fourth explorer is home, which ends the game.");
    return t("That was the last tile.");
  },
};

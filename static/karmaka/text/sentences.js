/** Words each event as a line of the log, which keeps for each player what they were allowed to see. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent, LogLine } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { h, t, tn } from "../../shell/sdk.js";
import { cardName } from "../cards.js";
import { cardNames, movedWords } from "./moves.js";
import { A_CREATURE } from "./words.js";

/** @param {Table} table @param {GameEvent} event @returns {LogLine | null} */
export function describe(table, event) {
  const words = SENTENCES[event.type]?.(table, event);
  return words
    ? { words, style: event.type === "turn" ? "turn" : event.type === "ended" ? "heading" : undefined }
    : null;
}

/** @param {Table} table @param {GameEvent} climbed */
function climbedWords(table, { seat, rung, spent }) {
  const player = table.who(seat);
  if (!table.data.ladder[rung].needed) {
    if (!spent) return t("{player} <b>reached Transcendence</b>.", { player });
    return tn(
      "{player} spent {count} ring and <b>reached Transcendence</b>.",
      "{player} spent {count} rings and <b>reached Transcendence</b>.",
      spent,
      { player },
    );
  }
  const values = { player, creature: A_CREATURE[rung] };
  if (!spent) return t("{player} <b>rose to be {creature}</b>.", values);
  return tn(
    "{player} spent {count} ring and <b>rose to be {creature}</b>.",
    "{player} spent {count} rings and <b>rose to be {creature}</b>.",
    spent,
    values,
  );
}

/** @type {Record<string, (table: Table, event: GameEvent) => Child>} */
const SENTENCES = {
  began: (table, { first, teams }) => {
    const sides = [0, 1].map((team) =>
      table.several(table.shown.seats.map(({ seat }) => seat).filter((seat) => teams[seat] === team)),
    );
    // Translators: {team} and {rivals} are each one name or two.
    const against = t("The game began: {team} against {rivals}.", { team: sides[0], rivals: sides[1] });
    // Translators: The player was chosen by lot to go first.
    const opener = t("{player} drew the first turn.", { player: table.who(first) });
    return [new Set(teams).size < teams.length ? against : t("The game began."), " ", opener];
  },
  turn: (table, { seat }) =>
    seat === table.you ? h("b", t("Your turn.")) : t("{player}’s turn.", { player: table.who(seat) }),
  moved: movedWords,
  seen(table, { cards }) {
    // Translators: Names the hidden cards of the line before, to the player who saw them.
    const words = tn("It was {cards}.", "They were {cards}.", cards.length, {
      cards: cardNames(table, cards),
    });
    return h("span.secret", words);
  },
  passed: (table, { seat }) => t("{player} passed.", { player: table.who(seat) }),
  copied: (table, { seat, card }) =>
    // Translators: The player used this card's ability by means of another card.
    t("{player} copied {card}.", { player: table.who(seat), card: cardName(table.data, card) }),
  targeted(table, { seat, target }) {
    const player = table.who(seat);
    // Translators: "It" is the card just played, and {target} the player on whom it is used.
    if (seat !== target) return t("{player} aimed it at {target}.", { player, target: table.whom(target) });
    // Translators: "It" is the card just played. {you} is the word "You", in bold.
    if (seat === table.you) return t("{you} aimed it at yourself.", { you: player });
    // Translators: "It" is the card just played.
    return t("{player} aimed it at themselves.", { player });
  },
  shown(table, { seat, target, count }) {
    const players = { owner: table.who(target), viewer: table.whom(seat) };
    if (!count) return t("{owner} showed {viewer} an empty Hand.", players);
    return tn(
      "{owner} showed {viewer} {count} card.",
      "{owner} showed {viewer} {count} cards.",
      count,
      players,
    );
  },
  refused: (table, { seat, card }) =>
    t("{player} refused {card}.", { player: table.who(seat), card: cardName(table.data, card) }),
  refilled: (_, { count }) =>
    tn(
      "The Well was refilled with {count} card from the Ruins.",
      "The Well was refilled with {count} cards from the Ruins.",
      count,
    ),
  died: (table, { seat, life, score, needed }) =>
    // Translators: The player's life came to its natural end. {needed} is the whole score that it takes to
    // climb, and not what was missing.
    t("{player} ended life {number} with a score of <b>{score}</b>, needing {needed}.", {
      player: table.who(seat),
      number: life,
      score,
      needed,
    }),
  climbed: climbedWords,
  ring: (table, { seat }) => t("{player} gained a Karmic Ring.", { player: table.who(seat) }),
  reborn: (table, { seat, life }) =>
    t("{player} began life {number}.", { player: table.who(seat), number: life }),
  resigned: (table, { seat }) => t("{player} resigned.", { player: table.who(seat) }),
  ended(_, { reason }) {
    // Translators: All the other players or teams resigned.
    if (reason !== "transcendence") return t("Only one side was left.");
    return t("The game is over.");
  },
};

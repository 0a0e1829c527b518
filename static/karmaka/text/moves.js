/** Words the log's line for cards that move from one zone to another. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { listed, t, tn } from "../../shell/sdk.js";
import { cardName } from "../cards.js";

/**
 * @typedef {object} Move
 * @property {Child} player
 * @property {boolean} yours Whether that player is the reader.
 * @property {Child} cards Their names, or else how many they are.
 * @property {number} count
 */

/** @param {Table} table @param {string[]} kinds */
export function cardNames({ data }, kinds) {
  return listed(kinds.map((kind) => cardName(data, kind)));
}

/** @param {Table} table @param {GameEvent} moved @returns {Child} */
export function movedWords(table, { source, to, count, cards: kinds }) {
  // Translators: Cards that were not shown, as the object in such as "{player} drew {card}."
  const cards = kinds ? cardNames(table, kinds) : tn("a card", "{count} cards", count);
  const seat = to.seat ?? source.seat;
  if (seat === null) return t("{card} went to the Ruins.", { card: cards });
  const player = table.who(seat);
  if (source.seat !== null && source.seat !== seat) return takenWords(table, source, player, cards);
  const move = { player, yours: seat === table.you, cards, count };
  if (to.zone === "ruins") return RUINED_FROM[source.zone](move);
  if (to.zone === "future" && source.zone !== "centre") return savedWords(move);
  return OWN_MOVES[`${source.zone} ${to.zone}`](move);
}

/**
 * Words one card that is taken from another player.
 * @param {Table} table @param {{ zone: string, seat: number }} source @param {Child} thief @param {Child} card
 */
function takenWords(table, { zone, seat }, thief, card) {
  const theft = { thief, card, victim: table.who(seat) };
  if (seat === table.you) {
    // Translators: In this and the next five, {card} is a card's name, or "a card".
    if (zone === "hand") return t("{thief} took {card} from your Hand.", theft);
    if (zone === "deeds") return t("{thief} took {card} from your Deeds.", theft);
    return t("{thief} took {card} from your Future Life.", theft);
  }
  if (zone === "hand") return t("{thief} took {card} from {victim}’s Hand.", theft);
  if (zone === "deeds") return t("{thief} took {card} from {victim}’s Deeds.", theft);
  return t("{thief} took {card} from {victim}’s Future Life.", theft);
}

/** @param {Move} move */
function savedWords({ player, yours, cards: card }) {
  // Translators: {you} is the word "You", in bold. {card} is a card's name, or "a card".
  if (yours) return t("{you} saved {card} for your Future Life.", { you: player, card });
  // Translators: "Their" is the player's own. {card} is a card's name, or "a card".
  return t("{player} saved {card} for their Future Life.", { player, card });
}

/** @type {Record<string, (move: Move) => Child>} */
const RUINED_FROM = {
  deck({ player, yours, cards: card }) {
    if (yours) return t("{card} went from your Deck to the Ruins.", { card });
    return t("{card} went from {player}’s Deck to the Ruins.", { card, player });
  },
  hand({ player, yours, cards, count }) {
    if (yours) {
      // Translators: {cards} is one card's name, or a list of several.
      return tn(
        "{cards} went from your Hand to the Ruins.",
        "{cards} went from your Hand to the Ruins.",
        count,
        { cards },
      );
    }
    // Translators: {cards} is one card's name, or a list of several.
    return tn(
      "{cards} went from {player}’s Hand to the Ruins.",
      "{cards} went from {player}’s Hand to the Ruins.",
      count,
      { cards, player },
    );
  },
  deeds({ player, yours, cards, count }) {
    if (yours) {
      // Translators: {cards} is one card's name, or a list of several.
      return tn(
        "{cards} went from your Deeds to the Ruins.",
        "{cards} went from your Deeds to the Ruins.",
        count,
        { cards },
      );
    }
    // Translators: {cards} is one card's name, or a list of several.
    return tn(
      "{cards} went from {player}’s Deeds to the Ruins.",
      "{cards} went from {player}’s Deeds to the Ruins.",
      count,
      { cards, player },
    );
  },
  future({ player, yours, cards, count }) {
    if (yours) {
      // Translators: {cards} is one card's name, or a list of several.
      return tn(
        "{cards} went from your Future Life to the Ruins.",
        "{cards} went from your Future Life to the Ruins.",
        count,
        { cards },
      );
    }
    // Translators: {cards} is one card's name, or a list of several.
    return tn(
      "{cards} went from {player}’s Future Life to the Ruins.",
      "{cards} went from {player}’s Future Life to the Ruins.",
      count,
      { cards, player },
    );
  },
};

/**
 * Where several cards can move at once, a phrase has plural forms, since a verb may agree with its object.
 * @type {Record<string, (move: Move) => Child>}
 */
const OWN_MOVES = {
  // Translators: From the player's own Deck. {card} is a card's name, or "a card".
  "deck hand": ({ player, cards: card }) => t("{player} drew {card}.", { player, card }),
  "hand deeds": ({ player, cards: card }) => t("{player} laid {card} as a Deed.", { player, card }),
  "hand centre": ({ player, cards: card }) => t("{player} played {card} for its ability.", { player, card }),
  "centre future": ({ player, cards: card }) => t("{player} accepted {card}.", { player, card }),
  "ruins hand": ({ player, cards: card }) => t("{player} took {card} from the Ruins.", { player, card }),
  // Translators: Back onto the Well. {card} is a card's name, or "a card".
  "lifted well": ({ player, cards: card }) => t("{player} put {card} back.", { player, card }),
  "well hand": ({ player, cards, count }) =>
    // Translators: {cards} is such as "a card" or "3 cards".
    tn("{player} took {cards} from the Well.", "{player} took {cards} from the Well.", count, {
      player,
      cards,
    }),
  "well lifted": ({ player, cards, count }) =>
    // Translators: {cards} is such as "a card" or "3 cards".
    tn("{player} looked at {cards} from the Well.", "{player} looked at {cards} from the Well.", count, {
      player,
      cards,
    }),
  "well deck"({ player, yours, cards, count }) {
    if (yours) {
      // Translators: {you} is the word "You", in bold. {cards} is such as "a card" or "3 cards".
      return tn("{you} gained {cards} for your Deck.", "{you} gained {cards} for your Deck.", count, {
        you: player,
        cards,
      });
    }
    // Translators: "Their" is the player's own. {cards} is such as "a card" or "3 cards".
    return tn("{player} gained {cards} for their Deck.", "{player} gained {cards} for their Deck.", count, {
      player,
      cards,
    });
  },
  "future hand"({ player, yours, cards, count }) {
    if (yours) {
      // Translators: {you} is the word "You", in bold. {cards} is such as "a card" or "3 cards".
      return tn(
        "{you} took {cards} from your Future Life.",
        "{you} took {cards} from your Future Life.",
        count,
        { you: player, cards },
      );
    }
    // Translators: "Their" is the player's own. {cards} is such as "a card" or "3 cards".
    return tn(
      "{player} took {cards} from their Future Life.",
      "{player} took {cards} from their Future Life.",
      count,
      { player, cards },
    );
  },
};

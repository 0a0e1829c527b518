/** Warns of a player who is about to die, or whose score is enough to win, or nearly. */

/** @import { Table } from "../table.js" */
import { h, t, tn } from "../../shell/sdk.js";

/**
 * Gives the points that a player lacks to win, with their rings, and the cards left in their life. It is null
 * unless one more Deed could be enough.
 * @param {Table} table @param {number} seat
 */
function threat({ data, view, shown }, seat) {
  const { rung, score, needed, rings, hand, deck, resigned } = view.players[seat];
  const [short, cards] = [Math.max(0, needed - score - rings), hand + deck];
  // In limbo the rung may be the next life's while the score is still the last one's.
  const isInLimbo = !cards && seat === view.actor && !view.centre;
  if (rung !== data.ladder.length - 2 || resigned || shown.result || isInLimbo) return null;
  const bestDeed = cards ? Math.max(...Object.values(data.cards).map(({ points }) => points)) : 0;
  return short <= bestDeed ? { seat, short, cards } : null;
}

/**
 * Gives the badge for a player's plate, and what it means, if they have one.
 * @param {Table} table @param {number} seat
 */
export function fate(table, seat) {
  const { view, shown } = table;
  const { resigned, hand, deck } = view.players[seat];
  // The line above a player's own Hand tells them, and a red badge would read as danger.
  if (seat !== table.you && threat(table, seat)?.short === 0) {
    const isDying = !hand && !deck;
    // Translators: Short badges: this player's score wins on their next turn, or later in this life.
    const label = isDying ? t("About to win") : t("Can win");
    const meaning = t(
      "On the last rung, a score that is enough with rings wins when the life ends. Taking or ruining a Deed may stop it.",
    );
    return { label, meaning, isDying, isWinning: true };
  }
  if (hand || deck || resigned || shown.result || seat === view.actor) return null;
  const meaning = t(
    "Hand and Deck are empty, so this life ends next turn. A score that is enough then climbs a rung.",
  );
  // Translators: A short badge: this player's life ends on their next turn.
  return { label: t("Last breath"), meaning, isDying: true, isWinning: false };
}

/** Words the rival who is nearest to winning. @param {Table} table @param {number} you */
export function warning(table, you) {
  const { players } = table.view;
  const [nearest] = players
    .flatMap(({ team }, seat) => (team !== players[you].team && threat(table, seat)) || [])
    .sort((one, other) => Math.sign(one.short) - Math.sign(other.short) || one.cards - other.cards);
  return nearest && h("p.threat", { class: { near: nearest.short > 0 } }, warningWords(table, nearest));
}

/** @param {Table} table @param {{ seat: number, short: number, cards: number }} threat */
function warningWords(table, { seat, short, cards }) {
  const player = table.who(seat);
  // Translators: Warns of a rival. This and the next two must fit one line of a phone.
  if (!cards) return t("{player} <b>wins next turn</b> unless stopped!", { player });
  if (!short) {
    // Translators: The rival's score is enough, and their life ends when so many cards are gone.
    return tn(
      "{player} <b>can win</b> after {count} more card",
      "{player} <b>can win</b> after {count} more cards",
      cards,
      { player },
    );
  }
  // Translators: {number} cards are left in the rival's life.
  return tn(
    "{player} is <b>{count} point from winning</b>. Cards left: {number}",
    "{player} is <b>{count} points from winning</b>. Cards left: {number}",
    short,
    { player, number: cards },
  );
}

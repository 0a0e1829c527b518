/** Words what the engine says that a card's ability would do now. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Table } from "../table.js" */
/** @import { Foreseen, Outcome, Step } from "../types.js" */
import { h, icon, t, tn } from "../../shell/sdk.js";
import { cardNames } from "./moves.js";

/** @param {Child[]} parts @param {string} between */
function joined(parts, between) {
  return parts.filter(Boolean).flatMap((part, place) => (place ? [between, part] : [part]));
}

/** @param {number} count */
function upTo(count) {
  return tn("up to {count} card", "up to {count} cards", count);
}

/** @param {Table} table @param {Step} step */
function cardsOf(table, { cards, count, optional }) {
  if (optional) return upTo(count);
  return cards?.length === count ? cardNames(table, cards) : tn("a card", "{count} cards", count);
}

/** @param {Table} table @param {Step} step @returns {Child} */
function stepWords(table, step) {
  const { source, to, count, cards: kinds, copies } = step;
  const cards = cardsOf(table, step);
  const choices = kinds && cardNames(table, [...new Set(kinds)]);
  const isOwn = source.seat === null || source.seat === table.you;
  // The Hand is in sight, so there is no need to list it.
  if (isOwn && source.zone !== "hand" && kinds && kinds.length > count) {
    // Translators: This and the next five say what a card would do if you used it now. Keep them short.
    return t("pick from {cards}", { cards: choices });
  }
  if (copies) return t("use {cards}", { cards });
  if (to?.zone === "ruins") return t("ruin {cards}", { cards });
  if (to?.zone === "future") return t("save {cards}", { cards });
  if (to?.zone === "deeds") return t("lay {cards}", { cards });
  if (to?.zone === "lifted") return t("see {cards}", { cards });
  // Translators: A player's Deck would grow by so many cards.
  if (to?.zone === "deck") return t("Deck +{number}", { number: count });
  // Translators: Into your Hand. It says what a card would do if you used it now.
  return t("take {cards}", { cards });
}

/** Says what becomes of the score of whoever gains or loses a Deed. @param {Table} table @param {Step[]} steps @param {number[]} scores */
function scoreChange({ view }, steps, scores) {
  const zones = steps.flatMap(({ source, to }) => (to ? [source, to] : []));
  const seat = zones.find(({ zone }) => zone === "deeds")?.seat ?? null;
  // Translators: A player's score before and after. Turn the arrow if your language reads the other way.
  return (
    seat !== null &&
    t("(score {before} → {after})", { before: view.players[seat].score, after: scores[seat] })
  );
}

/** @param {Table} table @param {Outcome} outcome @returns {Child} */
function outcomeWords(table, { verdict, moves, shown, pick, redraw, scores }) {
  // Translators: Using the card on this player would do nothing.
  if (verdict === "nothing") return t("no effect");
  const steps = pick ? [...moves, pick] : moves;
  const effects = [
    shown > 0 && t("see {cards}", { cards: tn("a card", "{count} cards", shown) }),
    ...steps.map((step) => stepWords(table, step)),
    redraw > 0 && t("take {cards}", { cards: upTo(redraw) }),
  ];
  return joined([joined(effects, " · "), scoreChange(table, steps, scores)], " ");
}

/** Names the target as one, lest it seem to be who acts. @param {Table} table @param {Outcome} outcome @returns {Child} */
function aimedWords(table, outcome) {
  const { verdict, copied, target } = outcome;
  const words = outcomeWords(table, outcome);
  const use =
    verdict !== "nothing" && copied.length > 0 && t("use {cards}", { cards: cardNames(table, copied) });
  if (target === null) return joined([use, words], " · ");
  // A piece takes less room than a name, and stands beside that name on the table.
  const player = [table.piece(target), h("span.unseen", table.whom(target))];
  // Translators: What a card would do if you used it on this player, who is shown as a small picture.
  return joined([use, t("on {player}: {outcome}", { player, outcome: words })], " ");
}

/** @param {Table} table @param {Foreseen} ability @returns {Child} */
export function foresight(table, { verdict, outcomes }) {
  if (verdict !== "works") {
    const warning =
      verdict === "harms" ? t("Its ability could only hurt your side.") : t("Its ability would do nothing.");
    const again = outcomes.every((outcome) => outcome.again) && t("You would still play again.");
    return h("span.foresight.warning", icon("warning"), " ", joined([warning, again], " "));
  }
  const each = outcomes.map((outcome) =>
    h("span", { class: { warning: outcome.verdict === "harms" } }, aimedWords(table, outcome)),
  );
  // Translators: {outcome} is what a card would do if you used it now, such as "take 3 cards".
  return h("span.foresight", t("<b>Now:</b> {outcome}", { outcome: joined(each, " ") }));
}

/** Says where this player stands: how far the goal is, whether this life will climb, and when it ends. */

/** @import { Table } from "../table.js" */
/** @import { Player } from "../types.js" */
import { h, t, tc, tn, withTerms } from "../../shell/sdk.js";
import { sign } from "../cards.js";
import { cardWords } from "../text/words.js";
import { warning } from "./threats.js";

/** @param {Player} player @param {number} climbs */
function verdict({ score, needed, rings }, climbs) {
  const short = needed - score;
  // Translators: Your score is high enough, on the last rung. It must be short.
  if (short <= 0 && climbs === 1) return h("b.enough", t("Enough to win"));
  // Translators: Your score is high enough. This and the next two must be short.
  if (short <= 0) return h("b.enough", t("Enough to climb"));
  if (short <= rings)
    return h("b.enough", tn("Enough with {count} ring", "Enough with {count} rings", short));
  return h("b", tn("{count} point short", "{count} points short", short));
}

/** @param {Player} player */
function lifeLeft({ score, needed, hand, deck }) {
  const left = hand + deck;
  if (!left) return t("Hand and Deck are empty, so this life ends.");
  if (score >= needed) {
    // Translators: {count} cards are left in the two. This and the next must be short.
    return tn(
      "You climb once Hand and Deck are empty: <b>{count} card</b>",
      "You climb once Hand and Deck are empty: <b>{count} cards</b>",
      left,
    );
  }
  return tn(
    "Life ends once Hand and Deck are empty: <b>{count} card</b>",
    "Life ends once Hand and Deck are empty: <b>{count} cards</b>",
    left,
  );
}

/** @param {Table} table */
function nextHand({ data, own }) {
  const saved = (own?.future ?? []).map((kind) => {
    const { colour, points } = data.cards[kind];
    const named = h("span.unseen", cardWords(data, kind));
    return [
      h("b.card-name", { "data-colour": colour, "aria-hidden": true }, sign(colour), points),
      named,
      " ",
    ];
  });
  // Translators: {cards} is a row of small signs, one for each card, or "empty".
  return t("Future Life, your next Hand: {cards}", { cards: saved.length ? saved : tc("pile", "empty") });
}

/** @param {Table} table @param {number} seat */
export function prospects(table, seat) {
  const { data, view, shown, question } = table;
  const player = view.players[seat];
  const climbs = data.ladder.length - 1 - player.rung;
  const isPlaying = climbs > 0 && !shown.result && !player.resigned;
  // Translators: How many rungs of the Ladder are still above you. It must be short.
  const goal = tn("Climb {count} more rung to win", "Climb {count} more rungs to win", climbs);
  const threat = warning(table, seat);
  const saving = question?.kind === "offer" || question?.to === "future";
  return h(
    "div.prospects",
    { class: { saving, warned: threat, crowded: table.isCrowded } },
    isPlaying && [
      withTerms(threat),
      h("p.goal", h("span", goal), " ", verdict(player, climbs)),
      h("p.life-left", lifeLeft(player)),
      h("p.next-hand", nextHand(table)),
    ],
  );
}

/** Turns the legal actions into buttons, each with its outcome and its keys. */

/** @import { Option } from "../../shell/sdk.js" */
/** @import { Action } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Question } from "../types.js" */
import { t, tc, tn } from "../../shell/sdk.js";
import { remark } from "../board/players.js";
import { pickWords } from "../text/picks.js";

/** @param {Table} table @returns {Option[]} */
export function options(table) {
  const { question } = table;
  if (!question) return [];
  return ANSWERS[question.kind](table, question).map(({ action, ...option }) => ({
    ...option,
    action,
    press: action && (() => table.answer(action)),
  }));
}

/** @param {Table} table @param {string} label @param {string} [detail] @returns {Option[]} */
function passing(table, label, detail) {
  const action = table.legal("pass");
  return action ? [{ label, icon: "skip", detail, action, keys: ["p"] }] : [];
}

/**
 * Makes one option for each legal action, on the number keys.
 * @param {Table} table @param {(action: Action) => Option} option
 */
function numbered(table, option) {
  return table.shown.legal.map((action, place) => ({ keys: [String(place + 1)], ...option(action), action }));
}

/** Says what a player has in the zone that the ability aims at. @param {Table} table @param {number} seat */
function stake(table, seat) {
  const { data, view } = table;
  const { deeds, hand, deck, future } = view.players[seat];
  const exposed = data.cards[deeds.at(-1) ?? ""]?.name;
  /** @type {Record<string, string>} */
  const words = {
    // Translators: A player's latest Deed is Exposed: other cards can steal or ruin it.
    deeds: exposed ? t("Exposed: {card}", { card: exposed }) : tc("Karmaka", "No Deeds"),
    hand: tn("{count} card in Hand", "{count} cards in Hand", hand),
    deck: tn("{count} card in Deck", "{count} cards in Deck", deck),
    // Translators: Saved for the player's Future Life.
    future: tn("{count} card saved", "{count} cards saved", future),
  };
  return [words[data.cards[view.abilities.at(-1) ?? ""].aims_at ?? ""], table.hasTeams && remark(table, seat)]
    .filter(Boolean)
    .join(" · ");
}

/** @type {Record<string, string>} */
const NONE_THERE = {
  deeds: t("No rival has a Deed"),
  hand: t("No rival holds a card"),
  // Translators: No rival has any cards in their Future Life.
  future: t("No rival has saved any"),
};

/**
 * Returns a warning if the zone that a card aims at is empty for every rival.
 * @param {Table} table @param {number} seat @param {string} card
 */
function nothingToAimAt({ data, view: { players } }, seat, card) {
  const zone = data.cards[card].aims_at ?? "";
  const sizes = players
    .filter(({ team }) => team !== players[seat].team)
    .map(({ deeds, hand, future }) => ({ deeds: deeds.length, hand, future })[zone]);
  return sizes.every((size) => size === 0) && NONE_THERE[zone];
}

/**
 * Returns a warning if the zone that a card picks from is empty.
 * @param {Table} table @param {number} seat @param {string} card
 */
function nothingToPick({ data, view: { players, ruins } }, seat, card) {
  const { deeds, hand, future } = players[seat];
  /** @type {Record<string, string | false>} */
  const words = {
    ruins: !ruins.length && t("The Ruins are empty"),
    deeds: !deeds.length && tc("Karmaka", "You have no Deeds"),
    // Translators: You have no cards in your Future Life.
    future: !future && t("You have saved none"),
    hand: hand === 1 && t("No other card in Hand"),
  };
  return words[data.cards[card].picks_from ?? ""];
}

/** @type {Record<string, (table: Table, question: Question) => Option[]>} */
const ANSWERS = {
  play(table, { seat, extra }) {
    const card = table.selected?.card;
    if (!card) {
      const pass = passing(
        table,
        extra ? t("End my turn") : tc("do nothing this turn", "Pass"),
        extra ? undefined : t("Keep your cards for later"),
      );
      return pass.length
        ? pass
        : [
            {
              label: tc("do nothing this turn", "Pass"),
              icon: "skip",
              why: t("Your Deck is empty, so you must play"),
              keys: ["p"],
            },
          ];
    }
    const { score, needed } = table.view.players[seat];
    const after = table.own?.score_with[card] ?? score;
    // Translators: What your score would then be, out of the score needed to climb. Keep it short.
    const raised = t("Score {score} of {needed}", { score: after, needed });
    const way = (/** @type {string} */ chosen) => table.legal("play", { card, way: chosen });
    return [
      {
        // Translators: An act, as in a good deed: a card laid face up for its points. A short button.
        label: tc("Karmaka", "Deed"),
        icon: "star",
        detail: after > score ? raised : t("Score stays {score}", { score }),
        action: way("deed"),
        keys: ["d"],
      },
      {
        // Translators: The cards saved for a player's next life. A short button.
        label: tc("Karmaka", "Future Life"),
        icon: "sprout",
        detail: tc("a card", "Save it"),
        action: way("future"),
        keys: ["f"],
      },
      {
        // Translators: What a card does when it is used. A short button.
        label: tc("Karmaka", "Ability"),
        icon: "bolt",
        detail:
          nothingToAimAt(table, seat, card) || nothingToPick(table, seat, card) || t("A rival may keep it"),
        action: way("ability"),
        keys: ["a"],
      },
      // Translators: A very short button.
      ...passing(table, extra ? tc("end my turn", "End") : tc("do nothing this turn", "Pass")),
    ];
  },
  player: (table) =>
    numbered(table, ({ seat }) => ({
      // Translators: A button: use the card on yourself.
      label: seat === table.you ? t("Yourself") : table.nameOf(seat),
      detail: stake(table, seat),
    })),
  card(table, question) {
    const { selected, data } = table;
    const { icon, verb, naming } = pickWords(question);
    const score = selected && table.own?.score_with[selected.card];
    const label = selected?.action ? naming(data.cards[selected.card].name) : verb;
    return [
      ...passing(table, t("Done")),
      {
        label,
        icon,
        // Translators: What your score would then be.
        detail: question.to === "deeds" && selected && t("Score {score}", { score }),
        action: selected?.action,
        why: t("Tap a card first"),
        kind: "primary",
        keys: ["c", "enter"],
      },
    ];
  },
  number: (table) =>
    numbered(table, ({ number }) => ({
      label: number ? tn("{count} card", "{count} cards", number) : tc("number of cards", "None"),
      keys: [String(number)],
    })),
  offer: (table) => [
    {
      label: tc("a card", "Refuse"),
      icon: "close",
      detail: tc("a card", "Let it go"),
      action: table.legal("refuse"),
      keys: ["n"],
    },
    {
      label: tc("a card", "Accept"),
      icon: "check",
      detail: t("Onto your Future Life"),
      action: table.legal("accept"),
      kind: "primary",
      keys: ["y"],
    },
  ],
  rings(table, { seat, short }) {
    const { rings, rung } = table.view.players[seat];
    return [
      {
        label: tc("Karmic Rings", "Keep them"),
        icon: "ring",
        // Translators: You stay on your rung of the Ladder, and will then have this many rings.
        detail: tn("Stay, with {count} ring", "Stay, with {count} rings", rings + 1),
        action: table.legal("keep_rings"),
        keys: ["n"],
      },
      {
        label: tc("Karmic Rings", "Spend {number}", { number: /** @type {number} */ (short) }),
        icon: "ladder",
        // Translators: {rung} is such as "Wolf" or "Transcendence".
        detail: t("Climb to {rung}", { rung: table.data.ladder[rung + 1].name }),
        action: table.legal("spend_rings"),
        kind: "primary",
        keys: ["y"],
      },
    ];
  },
};

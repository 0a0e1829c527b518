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
  return ANSWERS[question.kind](table, question).map(({ action, press, ...option }) => ({
    ...option,
    action,
    press: action ? () => table.answer(action) : press,
  }));
}

/** @param {Table} table @param {string} label @returns {Option[]} */
function passing(table, label) {
  const action = table.legal("pass");
  return action ? [{ label, kind: "quiet", action, keys: ["p"] }] : [];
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

/** @param {Table} table @param {number} seat */
function nextHandWords(table, seat) {
  // Translators: How many cards your next life's Hand would then have. Keep it short.
  return tn("Next Hand: {count} card", "Next Hand: {count} cards", table.view.players[seat].future + 1);
}

/** @param {Table} table @returns {Partial<Option>} */
function abilityOutcome({ foreseen }) {
  // Translators: This and the next two go under a button for a card's ability. Keep them short.
  if (foreseen?.verdict === "nothing")
    return { icon: "warning", kind: "quiet", detail: t("No effect; a rival may keep it") };
  if (foreseen?.verdict === "harms")
    return { icon: "warning", kind: "quiet", detail: t("Harms you; a rival may keep it") };
  return { icon: "bolt", detail: t("Then a rival may keep it") };
}

/** @param {Table} table @param {Question} question @returns {Option[]} */
function beforePickingUp(table, { extra }) {
  const label = extra ? t("End my turn") : tc("do nothing this turn", "Pass");
  const [pass = { label, why: t("Your Deck is empty, so you must play"), keys: ["p"] }] = passing(
    table,
    label,
  );
  const pickUp = {
    // Translators: A button that picks up the first card of your Hand, and plays nothing yet.
    label: t("Choose a card"),
    detail: t("Tap one to see its three uses"),
    kind: "primary",
    press: () => table.selectNext(1),
  };
  return [pickUp, pass];
}

/** @type {Record<string, (table: Table, question: Question) => Option[]>} */
const ANSWERS = {
  play(table, question) {
    const { seat, extra } = question;
    const card = table.selected?.card;
    if (!card) return beforePickingUp(table, question);
    const { score, needed } = table.view.players[seat];
    const after = table.own?.score_with[card] ?? score;
    const detail =
      after > score
        ? // Translators: Your score would rise to {score}, and you need {needed} to climb. Keep it short.
          t("Makes {score}, need {needed}", { score: after, needed })
        : // Translators: Your score would not change. Keep it short.
          t("Stays {score}, need {needed}", { score, needed });
    const way = (/** @type {string} */ chosen) => table.legal("play", { card, way: chosen });
    return [
      // Translators: An act, as in a good deed: a card laid face up for its points. A short button.
      { label: tc("Karmaka", "Deed"), icon: "star", detail, action: way("deed"), keys: ["d"] },
      {
        // Translators: The cards saved for a player's next life. A short button.
        label: tc("Karmaka", "Future Life"),
        icon: "sprout",
        detail: nextHandWords(table, seat),
        action: way("future"),
        keys: ["f"],
      },
      // Translators: What a card does when it is used. A short button.
      { label: tc("Karmaka", "Ability"), ...abilityOutcome(table), action: way("ability"), keys: ["a"] },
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
      kind: number ? undefined : "quiet",
      keys: [String(number)],
    })),
  offer: (table, { seat }) => [
    {
      label: tc("a card", "Refuse"),
      icon: "close",
      detail: tc("a card", "Let it go"),
      kind: "quiet",
      action: table.legal("refuse"),
      keys: ["n"],
    },
    {
      label: tc("a card", "Accept"),
      icon: "check",
      detail: nextHandWords(table, seat),
      action: table.legal("accept"),
      kind: "primary",
      keys: ["y"],
    },
  ],
  rings(table, { seat, short }) {
    const { rings, rung } = table.view.players[seat];
    return [
      {
        // Translators: A short button: do not spend your Karmic Rings.
        label: tn("Keep {count} ring", "Keep {count} rings", rings),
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

/** The present decision as buttons, each with its outcome and its keys. All come from the legal actions. */

/** @import { Option } from "../shell/options.js" */
/** @import { Action } from "../shell/types.js" */
/** @import { Table } from "./table.js" */
/** @import { Question } from "./types.js" */
import { count } from "../shell/wording.js";
import { remark } from "./players.js";
import { pickWords } from "./status.js";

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
  return action ? [{ label, detail, action, keys: ["p"] }] : [];
}

/** One option for each legal action, on the number keys. @param {Table} table @param {(action: Action) => Option} option */
function numbered(table, option) {
  return table.shown.legal.map((action, place) => ({ keys: [String(place + 1)], ...option(action), action }));
}

/** What that player has in the zone that the ability is after. @param {Table} table @param {number} seat */
function stake(table, seat) {
  const { data, view } = table;
  const { deeds, hand, deck, future } = view.players[seat];
  /** @type {Record<string, string>} */
  const words = {
    deeds: deeds.length ? `Exposed: ${data.cards[deeds[deeds.length - 1]].name}` : "No Deeds",
    hand: `${count(hand, "card")} in Hand`,
    deck: `${count(deck, "card")} in Deck`,
    future: `${count(future, "card")} saved`,
  };
  return [words[data.cards[view.abilities.at(-1) ?? ""].aims_at ?? ""], table.hasTeams && remark(table, seat)]
    .filter(Boolean)
    .join(" · ");
}

/** @type {Record<string, string>} */
const NONE_THERE = {
  deeds: "No rival has a Deed",
  hand: "No rival holds a card",
  future: "No rival has saved any",
};

/** Says so if the zone that a card aims at is empty for every rival. @param {Table} table @param {number} seat @param {string} card */
function nothingToAimAt({ data, view: { players } }, seat, card) {
  const zone = data.cards[card].aims_at ?? "";
  const sizes = players
    .filter(({ team }) => team !== players[seat].team)
    .map(({ deeds, hand, future }) => ({ deeds: deeds.length, hand, future })[zone]);
  return sizes.every((size) => size === 0) && NONE_THERE[zone];
}

/** Says so if the zone that a card picks from is empty. @param {Table} table @param {number} seat @param {string} card */
function nothingToPick({ data, view: { players, ruins } }, seat, card) {
  const { deeds, hand, future } = players[seat];
  /** @type {Record<string, string | false>} */
  const words = {
    ruins: !ruins.length && "The Ruins are empty",
    deeds: !deeds.length && "You have no Deeds",
    future: !future && "You have saved none",
    hand: hand === 1 && "No other card in Hand",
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
        extra ? "End my turn" : "Pass",
        extra ? undefined : "Keep your cards for later",
      );
      return pass.length
        ? pass
        : [{ label: "Pass", why: "Your Deck is empty, so you must play", keys: ["p"] }];
    }
    const { score, needed } = table.view.players[seat];
    const after = table.own?.score_with[card] ?? score;
    const way = (/** @type {string} */ chosen) => table.legal("play", { card, way: chosen });
    return [
      {
        label: "Deed",
        detail: after > score ? `Score ${after} of ${needed}` : `Score stays ${score}`,
        action: way("deed"),
        keys: ["d"],
      },
      { label: "Future Life", detail: "Save it", action: way("future"), keys: ["f"] },
      {
        label: "Ability",
        detail:
          nothingToAimAt(table, seat, card) || nothingToPick(table, seat, card) || "A rival may keep it",
        action: way("ability"),
        keys: ["a"],
      },
      ...passing(table, extra ? "End" : "Pass"),
    ];
  },
  player: (table) =>
    numbered(table, ({ seat }) => ({
      label: seat === table.you ? "Yourself" : table.nameOf(seat),
      detail: stake(table, seat),
    })),
  card(table, question) {
    const { selected, data } = table;
    const { verb } = pickWords(question);
    const label = selected?.action ? `${verb} ${data.cards[selected.card].name}` : verb;
    return [
      ...passing(table, "Done"),
      {
        label,
        detail: selected && question.to === "deeds" && `Score ${table.own?.score_with[selected.card]}`,
        action: selected?.action,
        why: "Tap a card first",
        kind: "primary",
        keys: ["c", "enter"],
      },
    ];
  },
  number: (table) =>
    numbered(table, ({ number }) => ({
      label: number ? count(number, "card") : "None",
      keys: [String(number)],
    })),
  offer: (table) => [
    { label: "Refuse", detail: "Let it go", action: table.legal("refuse"), keys: ["n"] },
    {
      label: "Accept",
      detail: "Onto your Future Life",
      action: table.legal("accept"),
      kind: "primary",
      keys: ["y"],
    },
  ],
  rings(table, { seat, short }) {
    const { rings, rung } = table.view.players[seat];
    return [
      {
        label: "Keep them",
        detail: `Stay, with ${count(rings + 1, "ring")}`,
        action: table.legal("keep_rings"),
        keys: ["n"],
      },
      {
        label: `Spend ${short}`,
        detail: `Climb to ${table.data.ladder[rung + 1].name}`,
        action: table.legal("spend_rings"),
        kind: "primary",
        keys: ["y"],
      },
    ];
  },
};

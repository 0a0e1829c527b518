/** Describes an action that waits for a roll to be settled, and what its player saw when they chose it. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Action } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Data, Side, View } from "../types.js" */
import { t } from "../../shell/sdk.js";
import { workCost, workLabel } from "../text/costs.js";
import { withFullStop } from "../text/punctuation.js";
import { rupees, sideWords } from "../text/words.js";

/**
 * A queued action is plain data but for `done`, so that it can outlast a reload.
 * @typedef {object} QueuedAction
 * @property {Action} action
 * @property {number} [partner] The other player, in a deal.
 * @property {Facts} seen
 * @property {string} [turn] The turn in which it is expected to go.
 * @property {string} [doubt] Why the player must be asked again.
 * @property {() => void} [done]
 * @typedef {ReturnType<typeof factsOf>} Facts
 */

const PAID_FOR = ["build", "lift_mortgage"];

/**
 * Returns what this player gives and gets, if the action is a deal.
 * @param {View} view @param {Action} action @returns {Side[]}
 */
function sidesOf(view, action) {
  if (action.give) return [action.give, action.take];
  const offer = view.offers.find(({ id }) => id === action.offer);
  return offer ? [offer.take, offer.give] : [];
}

/**
 * Collects the facts on which the cost of an action depends.
 * @param {Data} data @param {View} view @param {number} you @param {Action} action
 */
export function factsOf(data, view, you, action) {
  const { question, players, deeds } = view;
  const [work, sides] = [view.private?.deeds[action.space]?.[action.type], sidesOf(view, action)];
  const named = sides.flatMap((side) => [...side.deeds, ...side.passages.map(({ space }) => space)]);
  const goods = named.map((space) => {
    const { mortgaged, buildings, passages } = deeds[space] ?? {};
    return [mortgaged, buildings, passages, data.board[space].set.map((other) => deeds[other]?.owner)];
  });
  const { cash, collection } = players[you];
  const pays = (PAID_FOR.includes(action.type) ? work?.amount : sides[0]?.cash) ?? 0;
  const handsOver = pays > 0 || sides[0]?.deeds.length > 0;
  const left = cash - pays + (sides[1]?.cash ?? 0);
  return {
    pays,
    /** Says how far short of next Quarter's loan the action leaves a player who parts with something. */
    short: collection && handsOver && left >= 0 ? Math.max(0, collection.owed - left) : 0,
    raisesCash: left > cash,
    rent: work?.rent ?? 0,
    height: deeds[action.space]?.buildings ?? 0,
    goods: JSON.stringify(goods),
    cash,
    debt:
      question?.kind === "debt" && question.seat === you
        ? { id: question.id, amount: question.amount }
        : null,
    isLoanDue: Boolean(collection),
  };
}

/**
 * Returns a sentence on why the player might no longer want the action.
 * @param {Facts} seen @param {Facts} now
 */
export function whatChanged(seen, now) {
  const spendsMostOfLess = now.pays > 0 && now.pays <= now.cash && now.cash < seen.cash / 2;
  /** @type {[unknown, string][]} */
  const changes = [
    [
      now.debt && now.debt.id !== seen.debt?.id,
      t("You now owe {amount}.", { amount: rupees(now.debt?.amount ?? 0) }),
    ],
    [
      now.short > seen.short,
      t("It would leave you {amount} short of your loan.", { amount: rupees(now.short) }),
    ],
    [now.isLoanDue && !seen.isLoanDue, t("Your loan is due next Quarter.")],
    // Translators: "It" is a building, a deal or the like that you chose a moment ago.
    [now.pays > seen.pays, t("It now costs more.")],
    [now.height !== seen.height, t("The buildings there have changed.")],
    [now.pays > 0 && now.rent < seen.rent, t("It would now earn less.")],
    // Translators: "Its" is a deal's.
    [now.goods !== seen.goods, t("Its deeds, or their Circuits, have changed.")],
    [spendsMostOfLess, t("You have only {amount} now.", { amount: rupees(now.cash) })],
  ];
  return changes.find(([happened]) => happened)?.[1];
}

/** Returns the turn that is being played or, while a Quarter opens, its first. @param {View} view */
export function turnOf({ quarter, stage, current, first, players }) {
  const inOrder = players.map((_, place) => (first + place) % players.length);
  return `${quarter} ${stage === "opening" ? inOrder.find((seat) => !players[seat].out) : current}`;
}

/**
 * Says whether a later action takes the place of an earlier one.
 * @param {Data} data @param {Omit<QueuedAction, "seen">} later @param {QueuedAction} earlier
 */
export function replaces(data, later, earlier) {
  const [one, other] = [later.action, earlier.action];
  if (one.space !== undefined && other.space !== undefined) {
    const buildsAndUndoes = (one.type === "build") !== (other.type === "build");
    return one.space === other.space || (buildsAndUndoes && data.board[one.space].set.includes(other.space));
  }
  const answersSameOffer = one.offer !== undefined && one.offer === other.offer;
  return answersSameOffer || Boolean(one.give && other.give && later.partner === earlier.partner);
}

/** @param {Table} table @param {QueuedAction} queued @returns {Child} */
export function labelOf(table, { action, partner, seen }) {
  if (partner === undefined) {
    const work = workLabel(action.type, seen.height);
    // Translators: A button's label and the deed that it is for, as in "Build a Shop, Porto".
    return t("{work}, {place}", { work, place: table.data.board[action.space].name });
  }
  // Translators: Names an action of yours that is waiting to be sent.
  if (!action.give) return t("Accepting the offer");
  const receiver = table.whom(partner);
  // Translators: A counter is a counter-offer.
  if (action.type === "counter") return t("Your counter to {receiver}", { receiver });
  return t("Your offer to {receiver}", { receiver });
}

/**
 * Words what the action would cost as the table now stands.
 * @param {Table} table @param {QueuedAction} queued @returns {Child}
 */
export function termsOf(table, { action }) {
  const { data, view, own } = table;
  const work = own?.deeds[action.space]?.[action.type];
  if (work) return withFullStop(workCost(table, action.type, action.space, work));
  const [given, got] = sidesOf(view, action).map((side) => sideWords(data, side, view.deeds));
  // Translators: Each value is a list of things.
  return given && t("You give {given}, and get {got}.", { given, got });
}

/**
 * Says whether the action has lost its subject: the offer is closed, or the work no longer applies to that
 * deed.
 * @param {View} view @param {Action} action
 */
export function isMoot(view, action) {
  if (!view.private?.bank) return true;
  if (action.space !== undefined) return !view.private.deeds[action.space]?.[action.type];
  return action.offer !== undefined && !view.offers.some(({ id }) => id === action.offer);
}

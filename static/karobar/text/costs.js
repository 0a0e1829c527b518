/** Words what an action would cost. Every figure is the engine's. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Table } from "../table.js" */
/** @import { Collection, Data, Deed, Loan, Work } from "../types.js" */
import { listed, t, tc, tn } from "../../shell/sdk.js";
import { sentences, withSemicolons } from "./punctuation.js";
import { BUILDINGS, rentWords, rupees } from "./words.js";

const BUILD = [t("Build a Shop"), t("Build a Block"), t("Build a Tower")];
const SELL = [t("Sell the Shop"), t("Sell the Block"), t("Sell the Tower")];

/** @param {string} type @param {number} height The buildings that stand there now. */
export function workLabel(type, height) {
  /** @type {Record<string, string>} */
  const labels = {
    // Translators: A button, to put up a building.
    build: BUILD[height] ?? t("Build"),
    sell_building: SELL[height - 1] ?? t("Sell the building"),
    // Translators: A button, to mortgage a deed.
    mortgage: tc("verb", "Mortgage"),
    // Translators: A button, to pay off the mortgage on a deed.
    lift_mortgage: t("Lift mortgage"),
  };
  return labels[type];
}

/** @param {Table} table @param {string} type @param {number} space @param {Work} work */
export function workCost(table, type, space, work) {
  const amount = rupees(work.amount);
  if (type === "mortgage") {
    // Translators: You get {amount} for a mortgage. The deed earns no rent until you pay {cost} to lift it.
    return t("Get {amount}; no rent until lifted for {cost}", {
      amount,
      cost: rupees(table.data.board[space].lift),
    });
  }
  const inTheNews = table.headline()?.spaces.includes(space) && table.data.board[space].kind !== "airport";
  const rent = rentWords(table.data, space, work);
  if (type === "sell_building") {
    const sale = { amount, cost: rupees(work.paid ?? 0), rent };
    // Translators: You get back {amount} for a building that cost you {cost}. The city then charges {rent}.
    if (!inTheNews) return t("Get {amount} of the {cost} paid; rent {rent}", sale);
    // Translators: You get back {amount} for a building that cost you {cost}. The city then charges {rent}.
    return t("Get {amount} of the {cost} paid; rent {rent} this Quarter", sale);
  }
  // Translators: You pay {amount} to build, or to lift a mortgage. The deed then charges {rent}.
  if (!inTheNews) return t("Pay {amount}; rent {rent}", { amount, rent });
  // Translators: You pay {amount} to build, or to lift a mortgage. The deed then charges {rent}.
  return t("Pay {amount}; rent {rent} this Quarter", { amount, rent });
}

/** Names up to two deeds, and counts them if there are more. @param {Data} data @param {number[]} spaces */
function someDeeds({ board }, spaces, most = 2) {
  if (spaces.length <= most) return spaces.map((space) => board[space].name);
  // Translators: Titles to property, in Karobar.
  return [tn("{count} deed", "{count} deeds", spaces.length)];
}

/** @param {Loan} loan */
function loanCost({ amount, fee, rate, owed, due, at_bell: atBell }) {
  const terms = { amount: rupees(amount), fee: rupees(fee), rate, owed: rupees(owed), quarter: due };
  return atBell
    ? t("Borrow {amount}: fee {fee}, {rate}% a Quarter, {owed} owed at the Bell.", terms)
    : t("Borrow {amount}: fee {fee}, {rate}% a Quarter, {owed} due in Quarter {quarter}.", terms);
}

/** Says what "Raise it for me" would do, and what that would cost. @param {Table} table @returns {Child} */
export function planCost({ own, data }) {
  const { loan, lifts = 0, lost = 0 } = own?.plan_costs ?? {};
  const of = (/** @type {string} */ reason) => (own?.plan ?? []).filter((step) => step.reason === reason);
  const mortgaged = someDeeds(
    data,
    of("mortgage").map(({ space }) => space ?? 0),
  );
  const sold = of("building_sale").length;
  return sentences(
    loan && loanCost(loan),
    lifts > 0 &&
      // Translators: {deeds} is one or two names, or "3 deeds". Lifting the mortgages will cost {amount}.
      t("Mortgage {deeds}: {amount} to lift.", { deeds: listed(mortgaged), amount: rupees(lifts) }),
    sold > 0 &&
      // Translators: The buildings sell for {amount} less than they cost.
      tn("Sell {count} building: {amount} lost.", "Sell {count} buildings: {amount} lost.", sold, {
        amount: rupees(lost),
      }),
  );
}

/** @param {Data} data @param {Collection} collection @param {number} [named] How many deeds to name at most. */
function taken(data, { cash, deeds, buildings }, named) {
  const things = [
    cash > 0 && rupees(cash),
    buildings > 0 && tn("{count} building", "{count} buildings", buildings),
  ];
  return listed([...things, ...someDeeds(data, deeds, named)].filter(Boolean));
}

/** Says whether the bank would take more than cash. @param {Collection | null | undefined} collection */
export function seizes(collection) {
  return Boolean(collection && collection.cash < collection.owed);
}

/** @param {Data} data @param {Collection} collection @param {number} [named] @returns {Child} */
function outcomeOf(data, collection, named) {
  // Translators: Follows a colon, and says what will happen when your loan falls due.
  if (!seizes(collection)) return t("your cash covers it");
  // Translators: Follows a colon, and says what will happen when your loan falls due.
  if (!collection.cash && !collection.deeds.length) return t("you go bankrupt");
  const things = taken(data, collection, named);
  // Translators: Follows a colon, and says what will happen. {things} is a list of cash, buildings and deeds.
  if (collection.bankrupt) return t("the bank takes {things}, and you go bankrupt", { things });
  // Translators: Follows a colon, and says what will happen. {things} is a list of cash, buildings and deeds.
  return t("the bank takes {things}", { things });
}

/**
 * Says what collecting a player's own loan would cost, in the Quarter before it is due.
 * @param {Data} data @param {Collection} collection
 */
export function collectionCost(data, collection, named = 3) {
  const amount = rupees(collection.owed);
  if (!seizes(collection) && seizes(collection.rate_hike))
    return t("{amount} is due next Quarter: your cash covers it, unless there is a Rate Hike.", { amount });
  // Translators: {outcome} is a clause, such as "your cash covers it".
  return t("{amount} is due next Quarter: {outcome}.", {
    amount,
    outcome: outcomeOf(data, collection, named),
  });
}

/**
 * Says at length what collecting the loan would cost, with and without a Rate Hike.
 * @param {Data} data @param {Collection} collection
 */
export function wholeCollectionCost(data, collection) {
  const hike = collection.rate_hike;
  const factsOf = (/** @type {Collection} */ each) => ({
    amount: rupees(each.owed),
    outcome: outcomeOf(data, each, data.board.length),
  });
  // Translators: {outcome} is a clause, such as "your cash covers it".
  const due = t("{amount} is due as the next Quarter opens: {outcome}.", factsOf(collection));
  if (!hike) return due;
  const same =
    JSON.stringify([hike.deeds, hike.bankrupt]) === JSON.stringify([collection.deeds, collection.bankrupt]);
  // Translators: "It" is what you owe on your loan.
  if (same) return sentences(due, t("A Rate Hike would make it {amount}.", { amount: rupees(hike.owed) }));
  // Translators: "It" is what you owe on your loan. {outcome} is a clause, such as "you go bankrupt".
  return sentences(due, t("A Rate Hike would make it {amount}: {outcome}.", factsOf(hike)));
}

/** @param {Data} data @param {number} space @param {Deed} deed */
function earning(data, space, deed) {
  // Translators: Lifting the mortgage will cost {amount}.
  if (deed.mortgaged) return t("Mortgaged: {amount} to lift", { amount: rupees(data.board[space].lift) });
  const [building, rent] = [BUILDINGS[deed.buildings - 1], rentWords(data, space, deed)];
  // Translators: What a deed charges. "Rent" is a noun.
  if (!building) return t("Rent {rent}", { rent });
  // Translators: The Shop, Block or Tower on a city, and what the city charges.
  return t("{building}, rent {rent}", { building, rent });
}

/**
 * Describes a deed's mortgage, buildings, rent and Free Passages.
 * @param {Table} table @param {number} space @returns {Child}
 */
export function deedState(table, space) {
  const deed = table.view.deeds[space];
  // Translators: Said of a deed that no player owns.
  if (!deed) return t("With the bank");
  const passages = Object.entries(deed.passages).map(([seat, landings]) =>
    tn("{count} free landing for {player}", "{count} free landings for {player}", landings, {
      player: table.whom(Number(seat)),
    }),
  );
  return withSemicolons([earning(table.data, space, deed), ...passages]);
}

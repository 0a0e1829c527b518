/** Sums up for a player who comes back what has become of their money, the deeds and their offers. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent, News } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { listed, t } from "../../shell/sdk.js";
import { describe, offerValues } from "./sentences.js";
import { rupees } from "./words.js";

const MOST_OF_A_KIND = 3;
const PAID_FOR_A_DEED = ["purchase", "dealt", "auction"];

/** @param {Table} table @param {string} symbol @param {GameEvent[]} events @returns {News[]} */
function told(table, symbol, events) {
  return events.slice(-MOST_OF_A_KIND).map((event) => [symbol, describe(table, event)?.words]);
}

/** Tells where the clock took this player, and what it let go. @param {Table} table @param {GameEvent[]} events */
function missedTurns(table, events) {
  const { you } = table;
  const own = events.filter(
    ({ type, seat, decliner }) =>
      (["moved", "missed"].includes(type) && seat === you) || (type === "auction" && decliner === you),
  );
  return told(table, "pin", own);
}

/** Finds the last auctions in which this player bid. @param {Table} table @param {GameEvent[]} events */
function ownAuctions(table, events) {
  const isOwnBid = (/** @type {GameEvent} */ { seat, amount }) => seat === table.you && amount;
  const opened = events.filter(({ type, bids }) => type === "envelopes_opened" && bids.some(isOwnBid));
  return opened.slice(-MOST_OF_A_KIND);
}

/** @param {Table} table @param {GameEvent[]} payments @returns {News[]} */
function money(table, payments) {
  const { you, view } = table;
  const gain = payments.reduce((sum, { payee, amount }) => sum + (payee === you ? amount : -amount), 0);
  const { cash } = view.players[you ?? 0];
  const amounts = { before: rupees(cash - gain), now: rupees(cash) };
  return [
    ["rupee", gain !== 0 && t("Your cash went from {before} to <b>{now}</b>.", amounts)],
    ...told(table, "swap", payments),
  ];
}

/** @param {Table} table @param {GameEvent[]} events @param {GameEvent[]} payments @returns {News[]} */
function deeds(table, events, payments) {
  const { view, data } = table;
  const moved = events.filter(({ type }) => type === "deed");
  const takers = new Map(moved.map(({ space, taker }) => [space, taker]));
  // These have their own lines already.
  for (const { space, winner } of ownAuctions(table, events))
    if (takers.get(space) === winner) takers.delete(space);
  for (const { reason, space } of payments.slice(-MOST_OF_A_KIND))
    if (PAID_FOR_A_DEED.includes(reason) && takers.get(space) === table.you) takers.delete(space);
  const built = new Set(events.filter(({ type }) => type === "built").map(({ space }) => space));
  const names = (/** @type {number[]} */ spaces) => listed(spaces.map((space) => data.board[space].name));
  return [...view.players.keys(), null].flatMap((seat) => {
    const player = table.who(seat);
    const got = [...takers.keys()].filter((space) => takers.get(space) === seat);
    const cities = [...built].filter((space) => view.deeds[space]?.owner === seat);
    return /** @type {[string, Child][]} */ ([
      // Translators: The player, or the bank, came to own them. {places} is one deed or several.
      ["deed", got.length > 0 && t("{player} got {places}.", { player, places: names(got) })],
      // Translators: {places} is one city or several.
      ["shop", cities.length > 0 && t("{player} built in {places}.", { player, places: names(cities) })],
    ]);
  });
}

/** @param {Table} table @param {GameEvent[]} events @returns {News[]} */
function offers(table, events) {
  const { you, view } = table;
  const settled = events.filter(
    ({ type, sender, receiver, outcome }) =>
      type === "deal" ||
      (type === "offer_closed" && sender === you && ["declined", "lapsed"].includes(outcome)) ||
      // A notice may have called them to an offer that is gone.
      (type === "offer_closed" && receiver === you && ["withdrawn", "lapsed"].includes(outcome)),
  );
  const open = view.offers.filter(
    ({ id, receiver }) =>
      receiver === you && events.some(({ type, offer }) => type === "offer" && offer.id === id),
  );
  return [
    ...told(table, "deal", settled),
    ...open.map((offer) => {
      const terms = offerValues(table, offer, view.deeds);
      // Translators: The sender would give {offered}, and get {asked} in return. “Deals” is a button.
      const words = t("{sender} offers you {offered} for {asked}. <b>Answer in Deals.</b>", terms);
      return /** @type {News} */ (["deal", words]);
    }),
  ];
}

/** @param {Table} table @param {GameEvent[]} events @param {boolean} wasLate @returns {News[]} */
export function sinceYouLeft(table, events, wasLate) {
  const payments = events.filter(
    ({ type, payer, payee }) => type === "payment" && [payer, payee].includes(table.you),
  );
  const ends = events.filter(({ type }) => type === "bankrupt" || type === "ended");
  const headline = events.filter(({ type }) => type === "headline").slice(-1);
  return [
    ...(wasLate ? missedTurns(table, events) : []),
    ...offers(table, events),
    ...told(table, "envelope", ownAuctions(table, events)),
    ...money(table, payments),
    ...deeds(table, events, payments),
    ...told(table, "newspaper", headline),
    ...told(table, "flag", ends),
  ];
}

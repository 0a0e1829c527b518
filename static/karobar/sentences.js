/** Each event as a line of the log. They are in the past tense, where "you" and a name take the same verb. */

/** @import { Child } from "../shell/dom.js" */
/** @import { Action, GameEvent, LogLine } from "../shell/types.js" */
/** @import { Table } from "./table.js" */
import { h, say } from "../shell/dom.js";
import { count, listed } from "../shell/wording.js";
import { creditorWords } from "./status.js";
import { BUILDINGS, rupees, sideWords } from "./words.js";

/** @param {Table} table @param {GameEvent} event @returns {LogLine | null} */
export function describe(table, event) {
  const words = SENTENCES[event.type]?.(table, event, table.data.board[event.space]?.name);
  const style =
    event.type === "quarter" || event.type === "ended"
      ? "heading"
      : event.type === "rolled"
        ? "turn"
        : undefined;
  return words ? { words, style } : null;
}

/** The offer that an action accepts or declines, as the log told it. @param {Table} table @param {Action} action */
export function offerAnswered(table, action) {
  const offer = table.view.offers.find(({ id }) => id === action.offer);
  return offer && describe(table, { type: "offer", offer })?.words;
}

/** @param {Table} table @param {GameEvent} payment @param {string} place @returns {Child} */
function paymentWords(table, { payer, payee, amount, reason }, place) {
  const [from, to, sum] = [table.who(payer), table.who(payee), h("b", rupees(amount))];
  const whom = table.whom(payee);
  /** @type {Record<string, Child>} */
  const words = {
    meridian_passing: say`On the way, ${whom} passed Zero Meridian and collected ${sum}.`,
    meridian_landing: say`${to} collected ${sum} for stopping right on Zero Meridian.`,
    purchase: say`${from} bought ${place} for ${sum}.`,
    auction: say`${from} paid ${sum} for ${place}.`,
    commission: say`${to} earned ${sum} in commission.`,
    rent: say`${from} paid ${whom} ${sum} rent for ${place}.`,
    fare: say`${from} paid ${whom} a fare of ${sum}.`,
    duty: say`${from} paid ${sum} Customs Duty.`,
    levy: say`${from} paid a Port Levy of ${sum}.`,
    fine: say`${from} paid the Audit fine of ${sum}.`,
    bond: say`${from} paid the bond of ${sum}.`,
    sale: say`${to} sold ${place} to the bank for ${sum}.`,
    building: say`${from} spent ${sum} on building.`,
    building_sale: say`${to} sold a building in ${place} for ${sum}.`,
    mortgage: say`${to} mortgaged ${place} for ${sum}.`,
    lift: say`${from} lifted the mortgage on ${place} for ${sum}.`,
    loan: say`${to} borrowed ${sum}.`,
    repayment: say`${from} repaid ${sum}.`,
    collection: say`The bank collected ${sum} from ${table.whom(payer)}.`,
    seizure: say`The bank took ${place}, and credited ${whom} with ${sum}.`,
    grant: say`${to} got the Underdog Grant of ${sum}.`,
  };
  return words[reason] ?? say`${from} paid ${whom} ${sum}.`;
}

/** @param {Table} table @param {GameEvent} opened @param {string} place */
function openingWords(table, { bids, winner, second }, place) {
  if (winner === null) return `Nobody bid, so the bank kept ${place}.`;
  const each = bids.map((/** @type {{ seat: number, amount: number | null }} */ { seat, amount }) => [
    table.whom(seat),
    amount ? ` bid ${rupees(amount)}` : " passed",
  ]);
  const tied = bids.some(
    (/** @type {{ seat: number, amount: number | null }} */ { seat, amount }) =>
      seat === winner && amount === second,
  );
  const how = tied && ", the tie going to whoever comes next in turn";
  return say`The envelopes opened: ${listed(each)}. ${table.who(winner)} won ${place}${how}.`;
}

/** @type {Record<string, (table: Table, event: GameEvent, place: string) => Child>} */
const SENTENCES = {
  began: (table, { first }) => say`The game began. ${table.who(first)} drew the first turn.`,
  quarter: (_, { quarter, final }) => `Quarter ${quarter}${final ? ", the last" : ""}`,
  headline: (table, { headline, final, editor }) => {
    const printed = table.data.headlines[headline];
    const picked = editor !== null && say`, picked by ${table.whom(editor)}`;
    return say`${h("b", printed.title)}${picked}. ${(final ? printed.final : printed).effect}`;
  },
  front_pages: ({ data }, { headlines }) =>
    say`The Newsroom showed you ${listed(headlines.map((/** @type {string} */ id) => data.headlines[id].title))}.`,
  rolled: (table, { seat, dice, bonus }) =>
    say`${table.who(seat)} rolled ${dice[0]} and ${dice[1]}${bonus ? ": doubles, and a bonus roll" : ""}.`,
  nudged: (table, { seat, by }) =>
    say`${table.who(seat)} spent a Nudge to go one ${by > 0 ? "more" : "fewer"}.`,
  nudge_gained: (table, { seat, kept }) =>
    say`${table.who(seat)} ${kept ? "gained a Nudge" : "had no room for another Nudge"}.`,
  moved: (table, { seat, how }, place) => {
    /** @type {Record<string, string>} */
    const went = { forward: "landed on", back: "went back to", flight: "flew to", hold: "went into" };
    return say`${table.who(seat)} ${went[how]} ${place}.`;
  },
  payment: paymentWords,
  deed: (table, { taker, reason }, place) =>
    reason === "bankruptcy" && say`${place} went to ${table.whom(taker)}.`,
  auction: (table, { decliner }, place) =>
    decliner === null ? `${place} went to auction.` : say`${table.who(decliner)} sent ${place} to auction.`,
  sealed: (table, { seat }) => say`${table.who(seat)} sealed an envelope.`,
  envelopes_opened: openingWords,
  built: (table, { seat, buildings }, place) =>
    say`${table.who(seat)} built a ${BUILDINGS[buildings - 1]} in ${place}.`,
  dispatch: (table, { seat, card }) => {
    const { title, text } = table.data.dispatches[card];
    return say`${table.who(seat)} drew ${h("b", title)}: ${text}`;
  },
  grounded: () => "No flights leave under the Ash Cloud.",
  missed: (table, { seat }) => say`${table.who(seat)} stayed in the Hold.`,
  released: (table, { seat, how }) =>
    say`${table.who(seat)} ${how === "pass" ? "handed in a Customs Pass and " : ""}left the Hold${how === "third_roll" && " on the third roll, which always costs the bond"}.`,
  borrowed: (_, { fee, balance, due }) =>
    `With the fee of ${rupees(fee)}, the loan stood at ${rupees(balance)}, due in Quarter ${due}.`,
  interest: (table, { seat, rate, amount, balance }) =>
    say`${table.who(seat)} ran up ${rupees(amount)} interest at ${rate}%, and owed ${rupees(balance)}.`,
  loan_due: (table, { seat, balance }) =>
    say`The bank called in ${rupees(balance)} from ${table.whom(seat)}.`,
  debt: (table, { seat, amount, creditors }) =>
    say`${table.who(seat)} owed ${creditorWords(table, creditors)} ${h("b", rupees(amount))}, and had too little cash.`,
  bankrupt: (table, { seat, resigned }) =>
    say`${table.who(seat)} ${resigned ? "resigned" : "went bankrupt"}.`,
  offer: (table, { offer, counter }) => {
    const terms = say`${sideWords(table.data, offer.give)} for ${sideWords(table.data, offer.take)}`;
    const made = counter ? say`countered, and offered` : "offered";
    return say`${table.who(offer.sender)} ${made} ${table.whom(offer.receiver)} ${terms}.${offer.lopsided && " Lopsided!"}`;
  },
  offer_closed: (table, { sender, receiver, outcome }) => {
    const yours = sender === table.you;
    /** @type {Record<string, Child>} */
    const words = {
      declined: say`${table.who(receiver)} declined ${yours ? "your offer" : say`the offer from ${table.who(sender)}`}.`,
      withdrawn: say`${table.who(sender)} withdrew the offer to ${table.whom(receiver)}.`,
      lapsed: say`${yours ? "Your offer" : say`The offer from ${table.who(sender)}`} to ${table.whom(receiver)} lapsed.`,
    };
    return words[outcome];
  },
  deal: (table, { offer }) =>
    say`A deal! ${table.who(offer.sender)} gave ${table.whom(offer.receiver)} ${sideWords(table.data, offer.give)} for ${sideWords(table.data, offer.take)}.`,
  passage_used: (table, { seat, saved, left }, place) =>
    say`${table.who(seat)} saved ${rupees(saved)} at ${place} with a Free Passage, with ${count(left, "landing")} left.`,
  passage_lapsed: (table, { seat }, place) =>
    say`The Free Passage that ${table.whom(seat)} held on ${place} lapsed.`,
  ended: (_, { reason }) =>
    reason === "closing_bell" ? "The Closing Bell rang." : "One player was left standing.",
};

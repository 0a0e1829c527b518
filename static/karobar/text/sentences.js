/** Words each event as a line of the log, in the past tense, where "you" and a name take the same verb. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Action, GameEvent, LogLine } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Offer, View } from "../types.js" */
import { h, listed, t, tc, tn } from "../../shell/sdk.js";
import { paymentWords } from "./payments.js";
import { sentences } from "./punctuation.js";
import { creditorWords } from "./status.js";
import { rupees, sideWords } from "./words.js";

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

/**
 * Describes the offer that an action accepts or declines, as the log told it.
 * @param {Table} table @param {Action} action
 */
export function offerAnswered(table, action) {
  const offer = table.view.offers.find(({ id }) => id === action.offer);
  return offer && offerWords(table, offer, false, table.view.deeds);
}

/**
 * Gives the values for a sentence about an offer.
 * @param {Table} table @param {Offer} offer @param {View["deeds"]} [owned]
 */
export function offerValues(table, { sender, receiver, give, take }, owned) {
  return {
    sender: table.who(sender),
    receiver: table.whom(receiver),
    offered: sideWords(table.data, give, owned),
    asked: sideWords(table.data, take, owned),
  };
}

/** @param {Table} table @param {Offer} offer @param {boolean} isCounter @param {View["deeds"]} [owned] */
function offerWords(table, offer, isCounter, owned) {
  const terms = offerValues(table, offer, owned);
  // Translators: Said of an offer in which one side is worth far more than the other.
  const warning = offer.lopsided && t("Lopsided!");
  if (isCounter) {
    // Translators: The sender answered an offer with another: to give {offered}, and get {asked} in return.
    return sentences(t("{sender} countered, and offered {receiver} {offered} for {asked}.", terms), warning);
  }
  // Translators: The sender would give {offered}, and get {asked} in return. Each is a list of things.
  return sentences(t("{sender} offered {receiver} {offered} for {asked}.", terms), warning);
}

/** @param {Table} table @param {GameEvent} closed */
function closingWords(table, closed) {
  const isYours = closed.sender === table.you;
  const [sender, receiver] = [table.who(closed.sender), table.whom(closed.receiver)];
  switch (closed.outcome) {
    case "declined": {
      const player = table.who(closed.receiver);
      return isYours
        ? t("{player} declined your offer.", { player })
        : t("{player} declined the offer from {sender}.", { player, sender });
    }
    case "withdrawn":
      return t("{sender} withdrew the offer to {receiver}.", { sender, receiver });
    case "lapsed":
      return isYours
        ? t("Your offer to {receiver} lapsed.", { receiver })
        : t("The offer from {sender} to {receiver} lapsed.", { sender, receiver });
  }
}

/** @param {Table} table @param {GameEvent} opened @param {string} place */
function openingWords(table, opened, place) {
  const { winner, second, lot } = opened;
  if (winner === null) return t("Nobody bid, so the bank kept {place}.", { place });
  /** @type {{ seat: number, amount: number | null }[]} */
  const bids = opened.bids;
  const each = bids.map(({ seat, amount }) => {
    const player = table.whom(seat);
    // Translators: In the past tense, as one of a list that tells what each envelope held.
    if (amount) return t("{player} bid {amount}", { player, amount: rupees(amount) });
    // Translators: The player made no bid. It is one of a list that tells what each envelope held.
    return tc("auction", "{player} passed", { player });
  });
  // Translators: {bids} is a list of clauses, such as "Asha bid ₹200 and Bela passed".
  const contents = t("The envelopes opened: {bids}.", { bids: listed(each) });
  const won = { player: table.who(winner), place };
  const tied = bids.some(({ seat, amount }) => seat === winner && amount === second);
  // Translators: The player won the auction for this deed.
  if (!tied) return sentences(contents, t("{player} won {place}.", won));
  return sentences(
    contents,
    lot
      ? t("{player} won {place}, the tie going to whoever was worth least.", won)
      : t("{player} won {place}, the tie going to whoever comes next in turn.", won),
  );
}

/** @type {Record<string, (table: Table, event: GameEvent, place: string) => Child>} */
const SENTENCES = {
  began: (table, { first }) =>
    // Translators: The player was chosen by chance to go first.
    t("The game began. {player} drew the first turn.", { player: table.who(first) }),
  quarter: (_, { quarter, final }) =>
    final ? t("Quarter {quarter}, the last", { quarter }) : t("Quarter {quarter}", { quarter }),
  headline(table, { headline: id, final, editor }) {
    const printed = table.data.headlines[id];
    const news = { headline: h("b", printed.title), effect: (final ? printed.final : printed).effect };
    // Translators: A Headline's title, and then whole sentences that say what it does.
    if (editor === null) return t("{headline}. {effect}", news);
    // Translators: A Headline's title, and then whole sentences that say what it does.
    return t("{headline}, picked by {player}. {effect}", { ...news, player: table.whom(editor) });
  },
  front_pages: ({ data }, { headlines }) =>
    t("The Newsroom showed you {headlines}.", {
      headlines: listed(headlines.map((/** @type {string} */ id) => data.headlines[id].title)),
    }),
  rolled(table, { seat, dice: [first, second], bonus }) {
    const roll = { player: table.who(seat), first, second };
    return bonus
      ? t("{player} rolled {first} and {second}: doubles, and a bonus roll.", roll)
      : t("{player} rolled {first} and {second}.", roll);
  },
  nudged(table, { seat, by }) {
    const player = table.who(seat);
    // Translators: One space more than the dice showed.
    if (by > 0) return t("{player} spent a Nudge to go one more.", { player });
    // Translators: One space fewer than the dice showed.
    return t("{player} spent a Nudge to go one fewer.", { player });
  },
  nudge_gained(table, { seat, kept }) {
    const player = table.who(seat);
    return kept
      ? t("{player} gained a Nudge.", { player })
      : t("{player} had no room for another Nudge.", { player });
  },
  moved(table, { seat, how }, place) {
    const move = { player: table.who(seat), place };
    // Translators: The player's piece moved backwards, to this space.
    if (how === "back") return t("{player} went back to {place}.", move);
    if (how === "flight") return t("{player} flew to {place}.", move);
    // Translators: {place} is the Customs Hold, where the player is now held.
    if (how === "hold") return t("{player} went into {place}.", move);
    // Translators: The player's piece stopped on this space.
    return t("{player} landed on {place}.", move);
  },
  payment: paymentWords,
  deed: (table, { taker, reason }, place) =>
    // Translators: A bankrupt player's deed passed to {owner}, who is a player or the bank.
    reason === "bankruptcy" && t("{place} went to {owner}.", { place, owner: table.whom(taker) }),
  lot: (_, { quarter }, place) =>
    t("The Gazette named {place} as the Lot for Quarter {quarter}.", { place: h("b", place), quarter }),
  lot_visited: (_, __, place) =>
    t("{place} was not for sale: the bank is keeping it for the next Quarter’s bids.", { place }),
  auction(table, { decliner, lot }, place) {
    if (decliner !== null)
      return t("{player} sent {place} to auction.", { player: table.who(decliner), place });
    return lot
      ? t("{place}, the Quarter’s Lot, went to auction.", { place })
      : t("{place} went to auction.", { place });
  },
  sealed: (table, { seat }) => t("{player} sealed an envelope.", { player: table.who(seat) }),
  envelopes_opened: openingWords,
  built(table, { seat, buildings }, city) {
    const work = { player: table.who(seat), city };
    return [
      t("{player} built a Shop in {city}.", work),
      t("{player} built a Block in {city}.", work),
      t("{player} built a Tower in {city}.", work),
    ][buildings - 1];
  },
  dispatch(table, { seat, card }) {
    const { title, text } = table.data.dispatches[card];
    // Translators: {card} is a Dispatch card's title, and {text} is all that the card says.
    return t("{player} drew {card}: {text}", { player: table.who(seat), card: h("b", title), text });
  },
  grounded: () => t("No flights leave under the Ash Cloud."),
  missed: (table, { seat }) => t("{player} stayed in the Hold.", { player: table.who(seat) }),
  released(table, { seat, how }) {
    const player = table.who(seat);
    if (how === "pass") return t("{player} handed in a Customs Pass and left the Hold.", { player });
    return how === "third_roll"
      ? t("{player} left the Hold on the third roll, which always costs the bond.", { player })
      : t("{player} left the Hold.", { player });
  },
  borrowed: (_, { fee, balance, due }) =>
    t("With the fee of {fee}, the loan stood at {balance}, due in Quarter {quarter}.", {
      fee: rupees(fee),
      balance: rupees(balance),
      quarter: due,
    }),
  interest: (table, { seat, rate, amount, balance }) =>
    // Translators: Interest was added to the player's loan, which then stood at {balance}.
    t("{player} ran up {amount} interest at {rate}%, and owed {balance}.", {
      player: table.who(seat),
      amount: rupees(amount),
      rate,
      balance: rupees(balance),
    }),
  loan_due: (table, { seat, balance }) =>
    // Translators: The bank demanded that the player repay the loan.
    t("The bank called in {amount} from {player}.", { amount: rupees(balance), player: table.whom(seat) }),
  debt: (table, { seat, amount, creditors }) =>
    t("{player} owed {creditor} {amount}, and had too little cash.", {
      player: table.who(seat),
      creditor: creditorWords(table, creditors),
      amount: h("b", rupees(amount)),
    }),
  bankrupt(table, { seat, resigned }) {
    const player = table.who(seat);
    return resigned ? t("{player} resigned.", { player }) : t("{player} went bankrupt.", { player });
  },
  offer: (table, { offer, counter }) => offerWords(table, offer, counter),
  offer_closed: closingWords,
  deal: (table, { offer }) =>
    // Translators: The sender gave {offered}, and got {asked} in return. Each is a list of things.
    t("A deal! {sender} gave {receiver} {offered} for {asked}.", offerValues(table, offer)),
  passage_used: (table, { seat, saved, left }, place) =>
    tn(
      "{player} saved {amount} at {place} with a Free Passage, with {count} landing left.",
      "{player} saved {amount} at {place} with a Free Passage, with {count} landings left.",
      left,
      { player: table.who(seat), amount: rupees(saved), place },
    ),
  passage_lapsed: (table, { seat }, place) =>
    t("The Free Passage that {player} held on {place} lapsed.", { player: table.whom(seat), place }),
  ended: (_, { reason }) =>
    reason === "closing_bell" ? t("The Closing Bell rang.") : t("One player was left standing."),
};

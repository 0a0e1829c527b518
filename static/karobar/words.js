/** The phrases that several parts of the table share. */

/** @import { Data, Outcome, Side } from "./types.js" */
import { count, listed } from "../shell/wording.js";

export const BUILDINGS = ["Shop", "Block", "Tower"];

const INDIAN = new Intl.NumberFormat("en-IN");

/** @param {number} amount */
export function rupees(amount) {
  return `${amount < 0 ? "−" : ""}₹${INDIAN.format(Math.abs(amount))}`;
}

/** What a landing comes to, in a few words. @param {Outcome} outcome */
export function outcomeWords({ kind, amount }) {
  /** @type {Record<string, string>} */
  const words = {
    for_sale: `buy ${rupees(amount)}`,
    own: "yours",
    mortgaged: "no rent",
    passage: "Free Passage",
    dispatch: "draw a card",
    lounge: "gain a Nudge",
    audit: `${rupees(amount)} or Hold`,
    exchange: "buy or sell",
    hold: "just visiting",
    meridian: "payday",
  };
  return words[kind] ?? `pay ${rupees(amount)}`;
}

/** Everything on one side of a deal. @param {Data} data @param {Side} side */
export function sideWords({ board }, { cash, deeds, nudges, passes, passages }) {
  const things = [
    ...deeds.map((space) => board[space].name),
    cash > 0 && rupees(cash),
    nudges > 0 && count(nudges, "Nudge"),
    passes > 0 && "a Customs Pass",
    ...passages.map(({ space, landings }) => `${count(landings, "free landing")} on ${board[space].name}`),
  ].filter(Boolean);
  return things.length ? listed(things) : "nothing";
}

/** What happens on a space that is no deed. @param {Data} data @param {string} kind */
export function spaceWords({ amounts }, kind) {
  /** @type {Record<string, string>} */
  const words = {
    meridian: `Pass it and collect ${rupees(amounts.passing_meridian)}. Stop right on it and collect ${rupees(amounts.landing_on_meridian)} instead.`,
    dispatch: "Draw a Dispatch and do as it says.",
    duty: `Pay ${rupees(amounts.customs_duty)}.`,
    hold: `If the dice bring you here, you are only visiting. If you are held, leave by rolling doubles, paying the ${rupees(amounts.bond)} bond or handing in a Customs Pass.`,
    lounge: `Gain a Nudge, up to ${amounts.max_nudges}.`,
    audit: `Pay a fine of ${rupees(amounts.audit_fine)}, or go to the Hold.`,
    exchange: `Buy any deed that the bank holds at list price, or sell it one for ${amounts.bank_buys_percent}% of that.`,
    levy: `Pay ${rupees(amounts.levy_per_building)} for each building you own, and ${rupees(amounts.levy_at_least)} at least.`,
  };
  return words[kind];
}

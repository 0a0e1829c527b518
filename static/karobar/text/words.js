/** Holds the phrases that several parts of the table share. */

/** @import { Data, Outcome, Side, View } from "../types.js" */
import { isolate, listed, t, tc, tn } from "../../shell/sdk.js";

export const BUILDINGS = [
  // Translators: The first of the three buildings that a city can have.
  tc("building", "Shop"),
  // Translators: The second of the three buildings: a block of flats or offices.
  tc("building", "Block"),
  // Translators: The last and tallest of the three buildings.
  tc("building", "Tower"),
];

/** These are in the order of the board. */
const AIRPORTS = [
  // Translators: The airport Northwind Field, cut short to fit its space on the board.
  t("Northwind"),
  // Translators: The airport Eastwind Field, cut short to fit its space on the board.
  t("Eastwind"),
  // Translators: The airport Southwind Field, cut short to fit its space on the board.
  t("Southwind"),
  // Translators: The airport Westwind Field, cut short to fit its space on the board.
  t("Westwind"),
];

const INDIAN = new Intl.NumberFormat("en-IN");

/** @param {number} amount */
export function rupees(amount) {
  return isolate(`${amount < 0 ? "−" : ""}₹${INDIAN.format(Math.abs(amount))}`);
}

/** Writes an amount as a line of a sum. @param {"+" | "−"} sign @param {number} amount */
export function signedRupees(sign, amount) {
  return isolate(`${sign} ${rupees(amount)}`);
}

/** Names a space where there is little room. @param {Data} data @param {number} space */
export function shortName({ board }, space) {
  const { name, kind, set } = board[space];
  return kind === "airport" ? AIRPORTS[set.indexOf(space)] : name;
}

/** Says how a player went out of the game. @param {boolean} resigned */
export function outWords(resigned) {
  // Translators: A short label on a player who has given up the game.
  if (resigned) return t("Resigned");
  // Translators: A short label on a player who could not pay, and is out of the game.
  return t("Bankrupt");
}

/** Says in a few words what a landing comes to. @param {Outcome} outcome */
export function outcomeWords({ kind, amount: sum, wasted }) {
  const amount = rupees(sum);
  switch (kind) {
    case "for_sale":
      // Translators: Very short, on a space where you may land: you could buy it for this price.
      return tc("landing", "buy {amount}", { amount });
    case "own":
      // Translators: Very short, on a space where you may land: you own it.
      return tc("landing", "yours");
    case "mortgaged":
      // Translators: Very short, on a space that is mortgaged.
      return t("no rent");
    case "passage":
      return t("Free Passage");
    case "dispatch":
      // Translators: Very short, on a space where you may land.
      return tc("landing", "draw a card");
    case "lounge":
      // Translators: Very short, on a space where you may land: you already hold all the Nudges that you may.
      if (wasted) return tc("landing", "no room for a Nudge");
      // Translators: Very short, on a space where you may land.
      return tc("landing", "gain a Nudge");
    case "lot":
      // Translators: Very short, on a space where you may land: it will be auctioned next Quarter.
      return tc("landing", "the next Lot");
    case "audit":
      // Translators: Very short, on a space where you may land: pay this fine, or go to the Customs Hold.
      return tc("landing", "{amount} or Hold", { amount });
    case "exchange":
      // Translators: Very short, on a space where you may land: you could buy or sell a deed.
      return tc("landing", "buy or sell");
    case "hold":
      // Translators: Very short, on the Customs Hold: landing there does not lock you in.
      return tc("landing", "just visiting");
    case "meridian":
      // Translators: Very short, on Zero Meridian, where the bank pays you.
      return tc("landing", "payday");
    default:
      // Translators: Very short, on a space where you may land: you would pay this.
      return tc("landing", "pay {amount}", { amount });
  }
}

/** Says what a deed charges. @param {Data} data @param {number} space @param {{ rent?: number }} deed */
export function rentWords(data, space, { rent = 0 }) {
  if (data.board[space].kind !== "utility") return rupees(rent);
  // Translators: Very short. A utility's rent is this number times the total of the dice.
  return t("{multiple} × dice", { multiple: rent });
}

/**
 * Lists everything on one side of a deal.
 * @param {Data} data @param {Side} side
 * @param {View["deeds"]} [owned] For an offer that is still open, so that no mortgage or building goes unsaid.
 */
export function sideWords({ board }, { cash, deeds, nudges, passes, passages }, owned = {}) {
  const deedWords = (/** @type {number} */ space) => {
    const { mortgaged, buildings = 0 } = owned[space] ?? {};
    const place = board[space].name;
    if (mortgaged) return t("{place} (mortgaged)", { place });
    // Translators: A city in a deal, with the Shop, Block or Tower that stands on it.
    return buildings ? t("{city} ({building})", { city: place, building: BUILDINGS[buildings - 1] }) : place;
  };
  const things = [
    ...deeds.map(deedWords),
    cash > 0 && rupees(cash),
    nudges > 0 && tn("{count} Nudge", "{count} Nudges", nudges),
    // Translators: One of a list of things that change hands in a deal.
    passes > 0 && t("a Customs Pass"),
    ...passages.map(({ space, landings }) =>
      // Translators: One of a list of things in a deal: the right to land there without paying rent.
      tn("{count} free landing on {place}", "{count} free landings on {place}", landings, {
        place: board[space].name,
      }),
    ),
  ].filter(Boolean);
  // Translators: Stands for the list of things on one side of a deal, when that side is empty.
  return things.length ? listed(things) : tc("in a deal", "nothing");
}

/** Says what happens on a space that is no deed. @param {Data} data @param {string} kind */
export function spaceWords({ amounts }, kind) {
  /** @type {Record<string, string>} */
  const words = {
    // Translators: "It" is the space Zero Meridian. Both values are amounts of money.
    meridian: t("Pass it and collect {passing}. Stop right on it and collect {stopping} instead.", {
      passing: rupees(amounts.passing_meridian),
      stopping: rupees(amounts.landing_on_meridian),
    }),
    dispatch: t("Draw a Dispatch and do as it says."),
    duty: t("Pay {amount}.", { amount: rupees(amounts.customs_duty) }),
    hold: t(
      "If the dice bring you here, you are only visiting. If you are held, leave by rolling doubles, paying the {amount} bond or handing in a Customs Pass.",
      { amount: rupees(amounts.bond) },
    ),
    // Translators: You gain one Nudge, and may hold no more than {most} in all.
    lounge: t("Gain a Nudge, up to {most}.", { most: Number(amounts.max_nudges) }),
    audit: t("Pay a fine of {amount}, or go to the Hold.", { amount: rupees(amounts.audit_fine) }),
    // Translators: You may sell one of your deeds to the bank, for this share of its list price.
    exchange: t("Buy any deed that the bank holds at list price, or sell it one for {percent}% of that.", {
      percent: Number(amounts.bank_buys_percent),
    }),
    // Translators: {least} is the smallest total that anyone pays.
    levy: t("Pay {amount} for each building you own, and {least} at least.", {
      amount: rupees(amounts.levy_per_building),
      least: rupees(amounts.levy_at_least),
    }),
  };
  return words[kind];
}

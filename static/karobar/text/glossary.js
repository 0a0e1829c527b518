/** Gives the meaning of each of Karobar's words. It is loaded after the table. */

/** @import { Term } from "../../shell/types.js" */
/** @import { Data } from "../types.js" */
import { t, tc } from "../../shell/sdk.js";
import { rupees, spaceWords } from "./words.js";

/** @param {Data} data @returns {Term[]} */
export function terms(data) {
  const { amounts } = data;
  const [shop, block, tower] = /** @type {number[]} */ (amounts.building_multiples);
  const figure = (/** @type {string} */ name) => Number(amounts[name]);
  return [
    {
      // Translators: In this context, list every form that the word takes in your sentences, with commas
      // between. The first is its title. Each is underlined wherever it stands as a whole word.
      forms: tc("forms of a term", "net worth, richest"),
      meaning: t("Your cash, deeds and buildings added up, less your loan. The highest wins at the Bell."),
    },
    {
      forms: tc("forms of a term", "Closing Bell, Bell"),
      meaning: t("It ends the game after the last Quarter, and the richest wins. Classic has no Bell."),
    },
    {
      forms: tc("forms of a term", "Quarter, Quarters"),
      meaning: t("A round, in which everyone has one turn. Each opens with a new Headline."),
    },
    {
      forms: tc("forms of a term", "deed, deeds"),
      meaning: t("A city, airport or utility that can be owned. Rivals who land on yours pay you rent."),
    },
    {
      forms: tc("forms of a term", "Circuit, Circuits"),
      meaning: t("The cities of one colour. Own them all to charge ×{multiple} rent, and to build.", {
        multiple: figure("circuit_multiple"),
      }),
    },
    {
      forms: tc("forms of a term", "building, buildings, Shop, Block, Tower"),
      meaning: t(
        "Built evenly on a whole Circuit. A Shop makes a city’s rent ×{shop}, a Block ×{block} and a Tower ×{tower}.",
        { shop, block, tower },
      ),
    },
    {
      forms: tc("forms of a term", "Nudge, Nudges"),
      meaning: t("Spend one after you roll, to move one space fewer or more. You can hold {most}.", {
        most: figure("max_nudges"),
      }),
    },
    {
      forms: tc("forms of a term", "auction, auctions, bid, bids, envelope, envelopes"),
      meaning: t(
        "Everyone bids once, in secret. The highest wins, and pays the second bid plus {step}, but never more than their own.",
        { step: rupees(amounts.bid_step) },
      ),
    },
    {
      forms: tc("forms of a term", "Lot, Lots"),
      meaning: t("In Bazaar, the city that is auctioned as a Quarter opens. Until then nobody can buy it."),
    },
    {
      forms: tc("forms of a term", "list price"),
      meaning: t("The price printed on a deed. Unless mortgaged, it adds that much to your net worth."),
    },
    {
      forms: tc("forms of a term", "commission"),
      meaning: t("Send a deed to auction, and the bank pays you {percent}% of what a rival pays for it.", {
        percent: figure("commission_percent"),
      }),
    },
    {
      forms: tc("forms of a term", "Headline, Headlines, Gazette"),
      meaning: t("The Quarter’s news. It may change some rents or costs, until the Quarter ends."),
    },
    {
      forms: tc("forms of a term", "mortgage, mortgages, mortgaged"),
      meaning: t(
        "The bank pays you {percent}% of a deed’s list price. The deed earns no rent until you lift the mortgage, for {lift}% of that sum.",
        { percent: figure("mortgage_percent"), lift: figure("lift_percent") },
      ),
    },
    {
      forms: tc("forms of a term", "loan, loans, interest"),
      meaning: t(
        "It grows by {rate}% a Quarter, or {low}% while you are poorer than average. The bank collects it after {quarters} Quarters.",
        {
          rate: figure("interest_percent"),
          low: figure("low_interest_percent"),
          quarters: figure("loan_quarters"),
        },
      ),
    },
    {
      forms: tc("forms of a term", "credit line"),
      meaning: t(
        "The most that the bank will lend you. It grows with your deeds and buildings, up to {cap}.",
        {
          cap: rupees(amounts.credit_cap),
        },
      ),
    },
    {
      forms: tc("forms of a term", "bankrupt, bankruptcy"),
      meaning: t("Out of the game, for owing more than you can raise."),
    },
    {
      forms: tc("forms of a term", "Underdog Grant"),
      meaning: t("As a Quarter opens, the bank pays it to whoever is worth least."),
    },
    {
      forms: tc("forms of a term", "Free Passage, Free Passages"),
      meaning: t("Up to {most} landings on a rival’s deed with no rent, given as part of a deal.", {
        most: figure("max_landings"),
      }),
    },
    {
      forms: tc("forms of a term", "Lopsided"),
      meaning: t("One side of the deal is worth over {ratio} times the other. It can still be accepted.", {
        ratio: figure("lopsided_ratio"),
      }),
    },
    {
      forms: tc("forms of a term", "flight, flights, fare"),
      meaning: t(
        "From an airport you may fly to another, and land there as usual. It usually costs {fare}, and is free from or to your own.",
        { fare: rupees(amounts.fare) },
      ),
    },
    {
      forms: tc("forms of a term", "Customs Pass"),
      meaning: t("Hand it in to leave the Hold for nothing."),
    },
    {
      forms: tc("forms of a term", "Newsroom"),
      meaning: t("The last player to go bankrupt picks each new Headline here, out of two."),
    },
    { forms: tc("forms of a term", "Customs Hold, Hold, bond"), meaning: spaceWords(data, "hold") },
    { forms: tc("forms of a term", "Zero Meridian"), meaning: spaceWords(data, "meridian") },
    {
      forms: tc("forms of a term", "Dispatch"),
      meaning: t("A card of chance, good or bad, drawn by whoever lands on its space."),
    },
    { forms: tc("forms of a term", "Audit"), meaning: spaceWords(data, "audit") },
    { forms: tc("forms of a term", "Exchange"), meaning: spaceWords(data, "exchange") },
    { forms: tc("forms of a term", "Port Levy"), meaning: spaceWords(data, "levy") },
  ];
}

/** Explains how to play. Every number comes from the engine's data. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Chapter, GameInfo } from "../../shell/types.js" */
/** @import { Data } from "../types.js" */
import { folded, grid, h, keysChapter, list, listed, locale, p, t, tc, tn } from "../../shell/sdk.js";
import { rupees, spaceWords } from "../text/words.js";
import * as pictures from "./pictures.js";

const percent = new Intl.NumberFormat(locale, { style: "unit", unit: "percent", numberingSystem: "latn" })
  .format;

/** @param {GameInfo} info @returns {Chapter[]} */
export function chapters(info) {
  const data = /** @type {Data} */ (info.data);
  return [name, goal, turn, auctions, bazaar, building, spaces, quarters, bank, deals, keys].map((chapter) =>
    chapter(data, info),
  );
}

/** @param {Data} _data @param {GameInfo} info @returns {Chapter} */
function name(_data, info) {
  return {
    // Translators: The title of the chapter on what the name Karobar means.
    title: t("Work, and its burden"),
    picture: pictures.pieces(info),
    body: [
      p(
        // Translators: The placeholders are the Persian phrase kār-o-bār and its three words, in italics.
        t(
          "<b>Karobar</b> is the Hindi and Urdu word for business. It comes from the Persian {karobar}: {kar} is work, {o} is and, and {bar} is a burden. That is the game in three words: property earns, but it has to be carried.",
          {
            // Translators: Write this and its three words in your own script. Do not translate them.
            karobar: h("i", tc("Persian", "kār-o-bār")),
            kar: h("i", tc("Persian", "kār")),
            o: h("i", tc("Persian", "o")),
            bar: h("i", tc("Persian", "bār")),
          },
        ),
      ),
      p(
        t(
          "You need not read on before you play. The table lights up what you may do, and shows what each choice comes to.",
        ),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function goal({ amounts, modes }) {
  return {
    title: t("The goal"),
    picture: pictures.netWorth(),
    body: [
      p(
        // Translators: "By the book" and "Bazaar" are sets of rules. Quick, Standard and Classic are lengths of
        // game. {quick} and {standard} are numbers of Quarters.
        t(
          "Be worth the most when the <b>Closing Bell</b> rings. By the book, everyone starts with {cash}; Bazaar has a chapter of its own. A <b>Quarter</b> is one turn each: a Quick game has {quick} and a Standard game {standard}. Classic has no Bell, and goes on until one player is left.",
          {
            cash: rupees(amounts.starting_cash),
            quick: modes.quick.quarters,
            standard: modes.standard.quarters,
          },
        ),
      ),
      p(
        t(
          "Your <b>net worth</b> is your cash, plus your deeds at list price ({percent} if mortgaged), plus what your buildings cost, less your loan. So buying and building never make you poorer: they only leave you with less cash for the rent. Between players who are worth the same, more cash wins.",
          { percent: percent(amounts.mortgage_percent) },
        ),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function turn(data) {
  const { amounts, modes } = data;
  return {
    title: t("Your turn"),
    picture: pictures.nudge(data),
    body: [
      // Translators: To settle a space is to do what it asks, such as paying rent. "One more" is one more roll.
      p(t("Roll, move, settle the space, and end your turn. Doubles on your first roll give you one more.")),
      list(
        // Translators: Each placeholder is a number of Nudges.
        t(
          "With the dice showing, you may spend a <b>Nudge</b> to move one space fewer or more. By the book you start with {quick} in a Quick game and {others} in the others, and can hold {most}.",
          { quick: modes.quick.nudges, others: modes.standard.nudges, most: amounts.max_nudges },
        ),
        // Translators: The bank pays the player. Both placeholders are amounts of money.
        t("Passing <b>Zero Meridian</b> pays {passing}. Stopping right on it pays {stopping} instead.", {
          passing: rupees(amounts.passing_meridian),
          stopping: rupees(amounts.landing_on_meridian),
        }),
        t(
          "You can build, mortgage, borrow and trade <b>on anyone’s turn</b>, whenever no roll is being settled.",
        ),
        // Translators: To keep the roll is to move by the dice, with no Nudge.
        t(
          "When there is nothing to decide, your device keeps the roll or ends your turn after a short countdown. Any tap stops it, and the Menu switches it off.",
        ),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function auctions({ amounts }) {
  return {
    title: t("Buying and bidding"),
    picture: pictures.envelopes(),
    body: [
      p(
        t(
          "Land on a deed that nobody owns, and either buy it at list price or send it to <b>auction</b>. There everyone, you too, seals one envelope: a bid in steps of {amount}, or a pass.",
          { amount: rupees(amounts.bid_step) },
        ),
      ),
      list(
        t(
          "The top bid wins, but pays only <b>the second bid plus {amount}</b>, and never more than it bid. So write what the deed is really worth to you.",
          { amount: rupees(amounts.bid_step) },
        ),
        t(
          "A lone bidder pays the opening bid, usually {amount}. A tie goes to whoever sits next after the player whose turn it is.",
          { amount: rupees(amounts.opening_bid) },
        ),
        // Translators: "Sent" is sent to auction.
        t("If someone else wins the deed that you sent, the bank pays you {percent} of the price.", {
          percent: percent(amounts.commission_percent),
        }),
      ),
    ],
  };
}

/** @param {Data["bazaar"][string]} start @returns {Child} */
function startWords({ cities, worth, nudges, grant, late_places: late }) {
  const dealt = { cities: tn("{count} city", "{count} cities", cities), worth: rupees(worth) };
  // Translators: What each player starts with. {cities} is such as "2 cities".
  const withNudges = tn(
    "{cities}, {count} Nudge and a net worth of {worth}.",
    "{cities}, {count} Nudges and a net worth of {worth}.",
    nudges,
    dealt,
  );
  return [
    // Translators: What each player starts with. {cities} is such as "2 cities".
    nudges ? withNudges : t("{cities}, no Nudge and a net worth of {worth}.", dealt),
    " ",
    t("The Underdog Grant is {amount}.", { amount: rupees(grant) }),
    // Translators: {players} is a number of players, 2 or more: those who come last in the order of turns.
    late > 0 && [" ", t("The last {players} to play get one more Nudge.", { players: late })],
  ];
}

/** @param {Data} data @returns {Chapter} */
function bazaar(data) {
  return {
    // Translators: The name of a set of rules.
    title: t("Bazaar"),
    picture: pictures.lot(data),
    body: [
      // Translators: In a dealt start, cities are dealt out like cards. "By the book" names the plain rules.
      p(
        t(
          "<b>Bazaar</b> adds a dealt start, an auction every Quarter and a larger Underdog Grant to the rules <b>By the book</b>.",
        ),
      ),
      list(
        t(
          "Everyone is dealt cities, no two from one Circuit, and pays list price for them. So all start out worth the same.",
        ),
        t(
          "As each Quarter opens, the bank puts one city to sealed bids: the <b>Quarter’s Lot</b>. It comes from the Circuit of which the bank holds fewest, so someone often needs it. Nobody earns a commission, and a tie goes to whoever is worth least.",
        ),
        t(
          "The Gazette names each Lot a Quarter ahead, and nobody can buy it before then. Save or borrow in time: no money can be raised once the bidding opens.",
        ),
      ),
      grid(
        [
          t("Players"),
          // Translators: A column's heading: what each player has at the start.
          t("Each starts with"),
        ],
        Object.entries(data.bazaar).map(([seats, start]) => [seats, startWords(start)]),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function building(data) {
  const { amounts } = data;
  const [shop, block, tower] = amounts.building_multiples;
  const [one, both] = amounts.utility_multiples;
  return {
    title: t("Rent and building"),
    picture: pictures.deeds(data),
    body: [
      p(
        // Translators: Each placeholder is a number by which the rent is multiplied. None is a cost.
        t(
          "Whoever lands on your deed pays you rent, without being asked. The cities of one colour and pattern are a <b>Circuit</b>. Hold them all for {circuit} times the rent. Then build: a Shop for {shop} times, a Block for {block} times, a Tower for {tower} times.",
          { circuit: amounts.circuit_multiple, shop, block, tower },
        ),
      ),
      list(
        t(
          "Build evenly round the Circuit, with no mortgage in it. A building sells back for {percent} of its cost.",
          { percent: percent(amounts.refund_percent) },
        ),
        // Translators: {rents} lists four amounts, for one to four airports. {one} and {both} multiply the dice,
        // for an owner of one utility or of both.
        t(
          "An airport charges {rents} as its owner holds one to four. A utility charges {one} times the dice, or {both} times with both.",
          { rents: listed(amounts.airport_rents.map(rupees), "comma"), one, both },
        ),
        t("Tap any space to see its rents, and how often people land there."),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function spaces(data) {
  const { amounts, board, dispatches } = data;
  const kinds = ["dispatch", "duty", "levy", "lounge", "exchange", "audit", "hold"];
  const shown = kinds.map((kind) => board.findIndex((space) => space.kind === kind));
  // Translators: "One" and "another" are airports, and so are the two ends of the flight.
  const flights = t(
    "After rolling onto one, you may fly to another. The fare is {amount}, and nothing if you own either end.",
    { amount: rupees(amounts.fare) },
  );
  return {
    title: t("The other spaces"),
    picture: pictures.tiles(data, [5, ...shown]),
    body: [
      grid(
        [tc("on the board", "Space"), t("What happens")],
        [
          [t("Airports"), flights],
          ...shown.map(
            (space) =>
              /** @type {[Child, Child]} */ ([board[space].name, spaceWords(data, board[space].kind)]),
          ),
        ],
      ),
      p(
        // Translators: {misses} is a number, 2 or more. A missed roll is one that is not doubles.
        t(
          "The Hold stops only your piece: you still collect rent, bid, build and trade. After {misses} missed rolls, you pay the bond and move on.",
          { misses: amounts.max_misses },
        ),
      ),
      folded(
        t("All the Dispatches"),
        grid(
          [
            t("Dispatch"),
            // Translators: A column's heading: what is written on a Dispatch card.
            t("It says"),
          ],
          Object.values(dispatches).map(({ title, text }) => [title, text]),
        ),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function quarters(data) {
  return {
    title: t("The Gazette"),
    picture: pictures.gazette(data),
    body: [
      p(t("Each Quarter opens with a <b>Headline</b>, which changes one thing for everyone until the next.")),
      list(
        t(
          "From the second Quarter, whoever is worth least gets the <b>Underdog Grant</b>: {amount} by the book, and more in Bazaar.",
          { amount: rupees(data.amounts.underdog_grant) },
        ),
        // Translators: {usual} is "×2" and {final} is "×4".
        t(
          "In the final Quarter the Headline counts twice over ({usual} becomes {final}), and auctions open at list price.",
          { usual: "×2", final: "×4" },
        ),
        t(
          "The latest player to go bankrupt runs the <b>Newsroom</b>: they see two Headlines each Quarter, and pick the one to print.",
        ),
      ),
      folded(
        t("All the Headlines"),
        grid(
          [
            t("Headline"),
            // Translators: A column's heading: what a Headline does.
            t("Its effect"),
          ],
          Object.values(data.headlines).map(({ title, effect }) => [title, effect]),
        ),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function bank({ amounts }) {
  const refund = percent(amounts.refund_percent);
  return {
    title: t("The bank, and debt"),
    picture: pictures.machine(amounts.loan_step),
    body: [
      list(
        // Translators: {fee} and {share} are percentages, and the others are amounts. {most} limits the whole line.
        t(
          "<b>Borrow</b> in steps of {step}, for a fee of {fee}. Your credit line is {base} plus {share} of your unmortgaged deeds and buildings, up to {most}.",
          {
            step: rupees(amounts.loan_step),
            fee: percent(amounts.loan_fee_percent),
            base: rupees(amounts.credit_base),
            share: percent(amounts.security_percent),
            most: rupees(amounts.credit_cap),
          },
        ),
        t(
          "A loan grows by {percent} a Quarter, or by {lowerPercent} if you are worth less than the average. Repay it when you like.",
          { percent: percent(amounts.interest_percent), lowerPercent: percent(amounts.low_interest_percent) },
        ),
        // Translators: The bank collects the loan. {quarters} is a number, and the others are percentages.
        t(
          "After {quarters} Quarters the bank <b>collects</b>, without asking: first your cash, then your cheapest deeds at {percent} of their price, or only {mortgaged} if mortgaged, then your buildings at {refund} and the cities under them. <b>If that is not enough, you are bankrupt.</b> The table warns you a Quarter before.",
          {
            quarters: amounts.loan_quarters,
            percent: percent(amounts.bank_buys_percent),
            mortgaged: percent(amounts.bank_buys_mortgaged_percent),
            refund,
          },
        ),
        t(
          "<b>Mortgage</b> a deed for {percent} of its price. It earns no rent until you lift the mortgage, for that sum and {extraPercent} more.",
          { percent: percent(amounts.mortgage_percent), extraPercent: percent(amounts.lift_percent - 100) },
        ),
      ),
      p(
        // Translators: "Raise it for me" is a button, and must be worded as it is there.
        t(
          "If you owe more than your cash, play waits while you raise it. <b>Raise it for me</b> does that in one tap. If nothing would be enough, strike a deal with the player you owe, or go bankrupt: your buildings are sold to the bank at {percent}, and that player takes all you have. If you owe the bank, your deeds are auctioned.",
          { percent: refund },
        ),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function deals(data) {
  const { amounts } = data;
  return {
    title: t("The Deal Room"),
    picture: pictures.deal(data),
    body: [
      p(
        t(
          "Offer any rival a swap of cash, deeds, Nudges and Customs Passes. They accept, decline or counter, and everyone can see the offer.",
        ),
      ),
      list(
        t(
          "When one rival holds the rest of a Circuit of yours, the Deal Room has offers ready-made. Send one, or edit it first.",
        ),
        t("A deed changes hands as it is: with its mortgage, its buildings and any Free Passage on it."),
        t(
          "Sweeten a deal with a <b>Free Passage</b>: up to {number} rent-free landings on a deed of yours.",
          { number: amounts.max_landings },
        ),
        t("A Circuit with buildings changes hands only as a whole."),
        t(
          "An offer is stamped <b>Lopsided</b> if one side is worth more than {number} times the other. It can still be accepted.",
          { number: amounts.lopsided_ratio },
        ),
        // Translators: "One" is an offer.
        t(
          "Send one in the middle of a roll, and it waits until the roll is settled. If its cost has changed by then, you are asked again.",
        ),
      ),
    ],
  };
}

/** @returns {Chapter} */
function keys() {
  const space = tc("keyboard", "Space");
  return keysChapter([
    // Translators: A verb: throw the dice.
    [[space, "R"], t("Roll")],
    [["←", "→"], t("Nudge one space fewer or more")],
    // Translators: Move by the dice, with no Nudge.
    [[space], t("Keep the roll")],
    [["B"], t("Buy")],
    [["A"], t("Send to auction")],
    [["Enter", "E"], t("End the turn")],
  ]);
}

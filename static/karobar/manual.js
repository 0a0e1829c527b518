/** How to play. Every number comes from the engine's data. */

/** @import { Child } from "../shell/dom.js" */
/** @import { Chapter, GameInfo } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { h, say } from "../shell/dom.js";
import { b, folded, grid, keysChapter, list, p } from "../shell/prose.js";
import * as pictures from "./manual-pictures.js";
import { BUILDINGS, rupees, spaceWords } from "./words.js";

/** @param {GameInfo} info @returns {Chapter[]} */
export function chapters(info) {
  const data = /** @type {Data} */ (info.data);
  return [name, goal, turn, auctions, building, spaces, quarters, bank, deals, keys].map((chapter) =>
    chapter(data, info),
  );
}

/** @param {Data} _data @param {GameInfo} info @returns {Chapter} */
function name(_data, info) {
  return {
    title: "Work, and its burden",
    picture: pictures.pieces(info),
    body: [
      p(
        say`${b("Karobar")} is the Hindi and Urdu word for business. It comes from the Persian ${h("i", "kār-o-bār")}: ${h("i", "kār")} is work, ${h("i", "o")} is and, and ${h("i", "bār")} is a burden. That is the game in three words: property earns, but it has to be carried.`,
      ),
      p(
        "You need not read on before you play. The table lights up what you may do, and shows what each choice comes to.",
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function goal({ amounts, modes }) {
  return {
    title: "The goal",
    picture: pictures.netWorth(),
    body: [
      p(
        say`Be worth the most when the ${b("Closing Bell")} rings. Everyone starts with ${rupees(amounts.starting_cash)}. A ${b("Quarter")} is one turn each: a Quick game has ${modes.quick.quarters} and a Standard game ${modes.standard.quarters}. Classic has no Bell, and goes on until one player is left.`,
      ),
      p(
        say`Your ${b("net worth")} is your cash, plus your deeds at list price (${amounts.mortgage_percent}% if mortgaged), plus what your buildings cost, less your loan. So buying and building never make you poorer: they only leave you with less cash for the rent.`,
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function turn(data) {
  const { amounts, modes } = data;
  return {
    title: "Your turn",
    picture: pictures.nudge(data),
    body: [
      p("Roll, move, settle the space, and end your turn. Doubles on your first roll give you one more."),
      list(
        say`With the dice showing, you may spend a ${b("Nudge")} to move one space fewer or more. You start with ${modes.quick.nudges} in a Quick game and ${modes.standard.nudges} in the others, and can hold ${amounts.max_nudges}.`,
        say`Passing ${b("Zero Meridian")} pays ${rupees(amounts.passing_meridian)}. Stopping right on it pays ${rupees(amounts.landing_on_meridian)} instead.`,
        say`You can build, mortgage, borrow and trade ${b("on anyone’s turn")}, whenever no roll is being settled.`,
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function auctions({ amounts }) {
  return {
    title: "Buying and bidding",
    picture: pictures.envelopes(),
    body: [
      p(
        say`Land on a deed that nobody owns, and either buy it at list price or send it to ${b("auction")}. There everyone, you too, seals one envelope: a bid in steps of ${rupees(amounts.bid_step)}, or a pass.`,
      ),
      list(
        say`The top bid wins, but pays only ${b(`the second bid plus ${rupees(amounts.bid_step)}`)}, and never more than it bid. So write what the deed is really worth to you.`,
        `A lone bidder pays the opening bid, usually ${rupees(amounts.opening_bid)}. A tie goes to whoever sits next after the player whose turn it is.`,
        `If someone else wins the deed that you sent, the bank pays you ${amounts.commission_percent}% of the price.`,
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function building(data) {
  const { amounts } = data;
  const steps = BUILDINGS.map((each, step) => `a ${each} for ${amounts.building_multiples[step]} times`).join(
    ", ",
  );
  return {
    title: "Rent and building",
    picture: pictures.deeds(data),
    body: [
      p(
        say`Whoever lands on your deed pays you rent, without being asked. The cities of one colour and pattern are a ${b("Circuit")}. Hold them all for ${amounts.circuit_multiple} times the rent. Then build: ${steps}.`,
      ),
      list(
        `Build evenly round the Circuit, with no mortgage in it. A building sells back for ${amounts.refund_percent}% of its cost.`,
        `An airport charges ${amounts.airport_rents.map(rupees).join(", ")} as its owner holds one to four. A utility charges ${amounts.utility_multiples[0]} times the dice, or ${amounts.utility_multiples[1]} times with both.`,
        "Tap any space to see its rents, and how often people land there.",
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function spaces(data) {
  const { amounts, board, dispatches } = data;
  const kinds = ["dispatch", "duty", "levy", "lounge", "exchange", "audit", "hold"];
  const shown = kinds.map((kind) => board.findIndex((space) => space.kind === kind));
  const flights = `After rolling onto one, you may fly to another. The fare is ${rupees(amounts.fare)}, and nothing if you own either end.`;
  return {
    title: "The other spaces",
    picture: pictures.tiles(data, [5, ...shown]),
    body: [
      grid(
        ["Space", "What happens"],
        [
          ["Airports", flights],
          ...shown.map(
            (space) =>
              /** @type {[Child, Child]} */ ([board[space].name, spaceWords(data, board[space].kind)]),
          ),
        ],
      ),
      p(
        `The Hold stops only your piece: you still collect rent, bid, build and trade. After ${amounts.max_misses} missed rolls, you pay the bond and move on.`,
      ),
      folded(
        "All the Dispatches",
        grid(
          ["Dispatch", "It says"],
          Object.values(dispatches).map(({ title, text }) => [title, text]),
        ),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function quarters(data) {
  return {
    title: "The Gazette",
    picture: pictures.gazette(data),
    body: [
      p(
        say`Each Quarter opens with a ${b("Headline")}, which changes one thing for everyone until the next.`,
      ),
      list(
        say`From the second Quarter, whoever is worth least gets the ${b("Underdog Grant")} of ${rupees(data.amounts.underdog_grant)}.`,
        "In the final Quarter the Headline counts twice over (×2 becomes ×4), and auctions open at list price.",
        say`The latest player to go bankrupt runs the ${b("Newsroom")}: they see two Headlines each Quarter, and pick the one to print.`,
      ),
      folded(
        "All the Headlines",
        grid(
          ["Headline", "Its effect"],
          Object.values(data.headlines).map(({ title, effect }) => [title, effect]),
        ),
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function bank({ amounts }) {
  return {
    title: "The bank, and debt",
    picture: pictures.machine(amounts.loan_step),
    body: [
      list(
        say`${b("Borrow")} in steps of ${rupees(amounts.loan_step)}, for a fee of ${amounts.loan_fee_percent}%. Your credit line is ${rupees(amounts.credit_base)} plus ${amounts.security_percent}% of your unmortgaged deeds and buildings, up to ${rupees(amounts.credit_cap)}.`,
        `A loan grows by ${amounts.interest_percent}% a Quarter, or by ${amounts.low_interest_percent}% if you are worth less than the average. Repay it when you like. After ${amounts.loan_quarters} Quarters the bank collects: first your cash, then your deeds at ${amounts.bank_buys_percent}% of their price.`,
        say`${b("Mortgage")} a deed for ${amounts.mortgage_percent}% of its price. It earns no rent until you lift the mortgage, for that sum and ${amounts.lift_percent - 100}% more.`,
      ),
      p(
        say`If you owe more than your cash, play waits while you raise it. ${b("Raise it for me")} does that in one tap. If nothing would be enough, strike a deal with the player you owe, or go bankrupt: they take all you have. If you owe the bank, your deeds are auctioned.`,
      ),
    ],
  };
}

/** @param {Data} data @returns {Chapter} */
function deals(data) {
  const { amounts } = data;
  return {
    title: "The Deal Room",
    picture: pictures.deal(data),
    body: [
      p(
        "Offer any rival a swap of cash, deeds, Nudges and Customs Passes. They accept, decline or counter, and everyone can see the offer.",
      ),
      list(
        say`Sweeten a deal with a ${b("Free Passage")}: up to ${amounts.max_landings} rent-free landings on a deed of yours.`,
        "A Circuit with buildings changes hands only as a whole.",
        say`An offer is stamped ${b("Lopsided")} if one side is worth more than ${amounts.lopsided_ratio} times the other. It can still be accepted.`,
        "Send one in the middle of a roll, and it waits until the roll is settled.",
      ),
    ],
  };
}

/** @returns {Chapter} */
function keys() {
  return keysChapter([
    [["Space", "R"], "Roll"],
    [["←", "→"], "Nudge one space fewer or more"],
    [["Space"], "Keep the roll"],
    [["B"], "Buy"],
    [["A"], "Send to auction"],
    [["Enter", "E"], "End the turn"],
  ]);
}

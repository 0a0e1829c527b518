/** Lists every auction, with every bid. */

/** @import { Auction, Teller } from "./types.js" */
import { bar, episode, firstFew, greatest } from "../../afterwards/sdk.js";
import { h, t, tc, tn } from "../../shell/sdk.js";
import { inCircuit } from "../cards/art.js";
import { rupees } from "../text/words.js";

// Translators: The title of the part of the story that tells of the auctions.
const TITLE = t("Under the hammer");

/** @param {Teller} teller */
export function auctions(teller) {
  const all = teller.story.auctions;
  if (!all.length) return episode(TITLE, t("Not one deed went to auction."));
  const cards = all.map((auction) => card(teller, auction));
  return episode(
    TITLE,
    opening(teller),
    // Translators: A bar of a chart, and the notch is a mark on it.
    h("p.note", t("Each bar is a bid. The notch is the list price.")),
    firstFew("ol.clippings.lots", cards, 3, (more) =>
      tn("{count} more auction", "{count} more auctions", more),
    ),
  );
}

/** @param {Teller} teller */
function opening(teller) {
  const { story, data } = teller;
  const sold = story.auctions.filter(({ winner }) => winner !== null);
  const lots = story.auctions.filter(({ lot }) => lot).length;
  const over = (/** @type {Auction} */ { price, space }) => price - data.board[space].price;
  const [cheap, dear] = [greatest(sold, (auction) => -over(auction)), greatest(sold, over)];
  const sale = (/** @type {Auction} */ auction) => ({
    player: teller.who(auction.winner ?? 0),
    place: data.board[auction.space].name,
    price: rupees(auction.price),
    difference: rupees(Math.abs(over(auction))),
  });
  return [
    heldWords(story.auctions.length, lots),
    cheap &&
      over(cheap) < 0 && [
        " ",
        t(
          "The best bargain: {player} took {place} for {price}, {difference} under its list price.",
          sale(cheap),
        ),
      ],
    dear &&
      over(dear) > 0 && [
        " ",
        t(
          "The hottest fight: {player} took {place} for {price}, {difference} over its list price.",
          sale(dear),
        ),
      ],
  ];
}

/** @param {number} held @param {number} lots */
function heldWords(held, lots) {
  if (!lots)
    return tn(
      "The envelopes came out for {count} auction.",
      "The envelopes came out for {count} auctions.",
      held,
    );
  // Translators: {lots} is a number, 1 or more.
  return tn(
    "The envelopes came out for {count} auction, {lots} of them for the Quarter’s Lot.",
    "The envelopes came out for {count} auctions, {lots} of them for the Quarter’s Lot.",
    held,
    { lots },
  );
}

/** @param {Teller} teller @param {Auction} auction */
function outcomeWords(teller, { winner, price, earned }) {
  if (winner === null) return t("Nobody bid, so the bank kept it.");
  const sale = { player: teller.who(winner), price: rupees(price), rent: rupees(earned) };
  // Translators: "It" is the deed that the player won at auction.
  if (earned) return t("{player} paid <b>{price}</b>, and it earned them {rent}.", sale);
  // Translators: "It" is the deed that the player won at auction.
  return t("{player} paid <b>{price}</b>, and it earned them nothing.", sale);
}

/** @param {Teller} teller @param {Auction} auction */
function card(teller, auction) {
  const { step, quarter, lot, space, bids, winner } = auction;
  const place = teller.data.board[space];
  const most = Math.max(place.price, ...bids.map(({ amount }) => amount ?? 0));
  const rows = [...bids]
    .sort(
      (one, other) =>
        (other.amount ?? 0) - (one.amount ?? 0) ||
        Number(other.seat === winner) - Number(one.seat === winner),
    )
    .map(({ seat, amount }) =>
      h(
        "li",
        teller.signed(seat),
        bar(amount ?? 0, most, { ink: teller.ink(seat), notch: place.price }),
        h(seat === winner ? "b" : "span", amount ? rupees(amount) : tc("no bid", "Pass")),
      ),
    );
  const when = lot
    ? t("Quarter {number}’s Lot", { number: quarter })
    : t("Quarter {number}", { number: quarter });
  return h(
    "li",
    { class: inCircuit(place) },
    h("i.band"),
    h(
      "h3",
      place.name,
      " ",
      h("small", when, " · ", t("list price {price}", { price: rupees(place.price) })),
    ),
    // Translators: A noun: the bids that were made in an auction.
    h("ul.gauges", { "aria-label": t("Bids") }, rows),
    h(
      "div.upshot",
      h("p", outcomeWords(teller, auction)),
      teller.watch(
        step,
        // Translators: Goes into "Watch {moment}".
        t("the auction of {place} in Quarter {number}", { place: place.name, number: quarter }),
      ),
    ),
  );
}

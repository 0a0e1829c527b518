/** Every auction, with every envelope open. */

/** @import { Auction, Teller } from "./types.js" */
import { bar } from "../../afterwards/charts.js";
import { episode } from "../../afterwards/page.js";
import { firstFew, greatest } from "../../afterwards/story/teller.js";
import { h, say } from "../../shell/dom.js";
import { count } from "../../shell/wording.js";
import { inCircuit } from "../cards/art.js";
import { rupees } from "../words.js";

const TITLE = "Under the hammer";

/** @param {Teller} teller */
export function auctions(teller) {
  const all = teller.story.auctions;
  if (!all.length) return episode(TITLE, "Not one deed went to auction.");
  const cards = all.map((auction) => card(teller, auction));
  return episode(
    TITLE,
    opening(teller),
    h("p.note", "Each bar is a bid. The notch is the list price."),
    firstFew("ol.clippings.lots", cards, 3, "auction"),
  );
}

/** @param {Teller} teller */
function opening(teller) {
  const { story, data } = teller;
  const sold = story.auctions.filter(({ winner }) => winner !== null);
  const over = (/** @type {Auction} */ { price, space }) => price - data.board[space].price;
  const [cheap, dear] = [greatest(sold, (auction) => -over(auction)), greatest(sold, over)];
  const took = (/** @type {Auction} */ { winner, space, price }) =>
    say`${teller.who(winner ?? 0)} took ${data.board[space].name} for ${rupees(price)}`;
  return [
    `The envelopes came out for ${count(story.auctions.length, "auction")}.`,
    cheap &&
      over(cheap) < 0 &&
      say` The best bargain: ${took(cheap)}, ${rupees(-over(cheap))} under its list price.`,
    dear &&
      over(dear) > 0 &&
      say` The hottest fight: ${took(dear)}, ${rupees(over(dear))} over its list price.`,
  ];
}

/** @param {Teller} teller @param {Auction} auction */
function card(teller, { step, quarter, space, bids, winner, price, earned }) {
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
        h(seat === winner ? "b" : "span", amount ? rupees(amount) : "Pass"),
      ),
    );
  const outcome =
    winner === null
      ? "Nobody bid, so the bank kept it."
      : say`${teller.who(winner)} paid ${h("b", rupees(price))}, and it earned them ${earned ? rupees(earned) : "nothing"}.`;
  return h(
    "li",
    { class: inCircuit(place) },
    h("i.band"),
    h("h3", place.name, " ", h("small", `Quarter ${quarter} · list price ${rupees(place.price)}`)),
    h("ul.gauges", { "aria-label": "Bids" }, rows),
    h(
      "div.upshot",
      h("p", outcome),
      teller.watch(step, `the auction of ${place.name} in Quarter ${quarter}`),
    ),
  );
}

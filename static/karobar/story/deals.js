/** Every deal, and who did better out of it. */

/** @import { Deal, Party, Teller } from "./types.js" */
import { bar } from "../../afterwards/charts.js";
import { episode } from "../../afterwards/page.js";
import { firstFew, greatest, times } from "../../afterwards/story/teller.js";
import { ledger } from "../../shell/controls.js";
import { h, say } from "../../shell/dom.js";
import { listed } from "../../shell/wording.js";
import { rupees, sideWords } from "../words.js";

const TITLE = "Who got the better deal?";

/** @param {Deal} deal */
function verdict({ sides }) {
  const [ahead, behind] = [...sides].sort((one, other) => other.total - one.total);
  return { ahead: ahead.seat, behind: behind.seat, margin: ahead.total - behind.total };
}

/** @param {Teller} teller */
export function deals(teller) {
  const all = teller.story.deals;
  const best = greatest(all, (deal) => verdict(deal).margin);
  if (!best) return episode(TITLE, "Nobody: not one deal was struck.");
  const { ahead, behind, margin } = verdict(best);
  return episode(
    TITLE,
    [
      `Hands were shaken ${times(all.length)}.`,
      margin > 0 &&
        say` With hindsight, ${teller.who(ahead)} did best, coming out ${rupees(margin)} ahead of ${teller.who(behind)} on a deal in Quarter ${best.quarter}.`,
    ],
    h(
      "p.note",
      "Later rent counts the whole of a Circuit that the deal completed. Nudges and Customs Passes are not counted.",
    ),
    firstFew(
      "ol.clippings.bargains",
      all.map((deal, index) => card(teller, deal, index + 1)),
      4,
      "deal",
    ),
  );
}

/** @param {Teller} teller @param {Deal} deal @param {number} number */
function card(teller, deal, number) {
  const { ahead, margin } = verdict(deal);
  const most = Math.max(...deal.sides.map(({ total }) => total));
  const outcome = margin
    ? say`${teller.who(ahead)} came out ${h("b", rupees(margin))} ahead.`
    : "They came out even.";
  return h(
    "li",
    h("h3", `Deal ${number} `, h("small", `Quarter ${deal.quarter}`)),
    h(
      "div.parties",
      deal.sides.map((party) => side(teller, party, most)),
    ),
    h("div.upshot", h("p", outcome), teller.watch(deal.step, `deal ${number}`)),
  );
}

/** @param {Teller} teller @param {Party} party @param {number} most */
function side(teller, { seat, got, completed, worth, earned, saved, total }, most) {
  const circuits = listed(completed.map((id) => teller.data.circuits[id].name));
  return h(
    "div",
    h(
      "p",
      teller.signed(seat),
      " got ",
      sideWords(teller.data, got),
      completed.length > 0 && [", completing the ", circuits],
      ".",
    ),
    ledger([
      ["Worth then", rupees(worth)],
      got.deeds.length > 0 && ["Later rent", rupees(earned)],
      got.passages.length > 0 && ["Rent saved", rupees(saved)],
      ["In all", rupees(total), "total"],
    ]),
    bar(total, most, { ink: teller.ink(seat) }),
  );
}

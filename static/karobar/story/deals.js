/** Lists every deal, and who did better out of it. */

/** @import { Deal, Party, Teller } from "./types.js" */
import { bar, episode, firstFew, greatest } from "../../afterwards/sdk.js";
import { h, ledger, listed, t, tn } from "../../shell/sdk.js";
import { rupees, sideWords } from "../text/words.js";

const TITLE = t("Who got the better deal?");

/** @param {Deal} deal */
function verdict({ sides }) {
  const [ahead, behind] = [...sides].sort((one, other) => other.total - one.total);
  return { ahead: ahead.seat, behind: behind.seat, margin: ahead.total - behind.total };
}

/** @param {Teller} teller */
export function deals(teller) {
  const all = teller.story.deals;
  const best = greatest(all, (deal) => verdict(deal).margin);
  // Translators: Answers "Who got the better deal?".
  if (!best) return episode(TITLE, t("Nobody: not one deal was struck."));
  const { ahead, behind, margin } = verdict(best);
  return episode(
    TITLE,
    [
      struckWords(all.length),
      margin > 0 && [
        " ",
        t(
          "With hindsight, {player} did best, coming out {amount} ahead of {rival} on a deal in Quarter {number}.",
          {
            player: teller.who(ahead),
            amount: rupees(margin),
            rival: teller.who(behind),
            number: best.quarter,
          },
        ),
      ],
    ],
    h(
      "p.note",
      // Translators: "Later rent" is a line of each deal's account, and must be worded as it is there.
      t(
        "Later rent counts the whole of a Circuit that the deal completed. Nudges and Customs Passes are not counted.",
      ),
    ),
    firstFew(
      "ol.clippings.bargains",
      all.map((deal, index) => card(teller, deal, index + 1)),
      4,
      (more) => tn("{count} more deal", "{count} more deals", more),
    ),
  );
}

/** @param {number} struck */
function struckWords(struck) {
  // Translators: Two deals were struck.
  if (struck === 2) return t("Hands were shaken twice.");
  // Translators: So many deals were struck.
  return tn("Hands were shaken once.", "Hands were shaken {count} times.", struck);
}

/** @param {Teller} teller @param {Deal} deal @param {number} number */
function card(teller, deal, number) {
  const { ahead, margin } = verdict(deal);
  const most = Math.max(...deal.sides.map(({ total }) => total));
  const outcome = margin
    ? t("{player} came out <b>{amount}</b> ahead.", { player: teller.who(ahead), amount: rupees(margin) })
    : t("They came out even.");
  return h(
    "li",
    // Translators: A noun: the first, second or later deal of the game.
    h("h3", t("Deal {number}", { number }), " ", h("small", t("Quarter {number}", { number: deal.quarter }))),
    h(
      "div.parties",
      deal.sides.map((party) => side(teller, party, most)),
    ),
    // Translators: A noun, which goes into "Watch {moment}".
    h("div.upshot", h("p", outcome), teller.watch(deal.step, t("deal {number}", { number }))),
  );
}

/** @param {Teller} teller @param {Party} party @param {number} most */
function side(teller, { seat, got, completed, worth, earned, saved, total }, most) {
  const circuits = listed(completed.map((id) => teller.data.circuits[id].name));
  const gain = { player: teller.signed(seat), things: sideWords(teller.data, got), circuits };
  return h(
    "div",
    h(
      "p",
      // Translators: {things} lists deeds, cash and the like. {circuits} names one Circuit or more.
      completed.length > 0 && t("{player} got {things}, completing the {circuits}.", gain),
      // Translators: {things} lists deeds, cash and the like, or is "nothing".
      completed.length === 0 && t("{player} got {things}.", gain),
    ),
    ledger([
      // Translators: What the things that a player got were worth at the time of the deal.
      [t("Worth then"), rupees(worth)],
      // Translators: The rent that those things earned after the deal.
      got.deeds.length > 0 && [t("Later rent"), rupees(earned)],
      got.passages.length > 0 && [t("Rent saved"), rupees(saved)],
      // Translators: The total of a sum.
      [t("In all"), rupees(total), "total"],
    ]),
    bar(total, most, { ink: teller.ink(seat) }),
  );
}

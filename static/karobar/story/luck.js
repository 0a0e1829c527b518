/** Charts the rent that the dice sent each player to pay and to collect, against the average. */

/** @import { Rents, Teller } from "./types.js" */
import { bar, episode } from "../../afterwards/sdk.js";
import { h, isolate, t } from "../../shell/sdk.js";
import { rupees } from "../text/words.js";

/** @param {number} amount */
function signed(amount) {
  return isolate(`${amount > 0 ? "+" : ""}${rupees(amount)}`);
}

/** @param {Teller} teller */
export function luck(teller) {
  const all = teller.story.luck;
  const seats = [...teller.ranking].sort((one, other) => all[other].luck - all[one].luck);
  const widest = Math.max(...all.map((each) => Math.abs(each.luck)));
  const most = Math.max(
    ...all
      .flatMap(({ paid, received }) => [paid, received])
      .flatMap(({ rolled, average }) => [rolled, average]),
  );
  const rows = seats.map((seat) =>
    h(
      "li",
      teller.signed(seat),
      bar(all[seat].luck, widest, { ink: teller.ink(seat), signed: true }),
      h("b", signed(all[seat].luck)),
    ),
  );
  return episode(
    t("Was it all luck?"),
    opening(teller, seats[0], seats[seats.length - 1]),
    h(
      "figure.chart",
      h("figcaption", h("b", t("What the dice were worth, against average dice"))),
      h("ul.gauges.wide", rows),
    ),
    h(
      "p.note",
      // Translators: "Set against" is compared with. The notch is a mark on a chart's bar.
      t(
        "For every roll, we set the rent where the dice pointed against the average of all 36 throws from that space, which is the notch. Nudges, flights, cards and ruin then changed what was really paid.",
      ),
    ),
    h(
      "ol.clippings",
      seats.map((seat) => card(teller, seat, most)),
    ),
  );
}

/** @param {Teller} teller @param {number} luckiest @param {number} unluckiest */
function opening(teller, luckiest, unluckiest) {
  const worth = (/** @type {number} */ seat) => teller.story.luck[seat].luck;
  if (worth(luckiest) <= 0 || worth(unluckiest) >= 0) return t("The dice favoured nobody.");
  return [
    // Translators: {gain} and {loss} are how much better and worse off each was than with average dice.
    t("The dice were kindest to {luckiest}, by {gain} in rent, and hardest on {unluckiest}, by {loss}.", {
      luckiest: teller.who(luckiest),
      gain: rupees(worth(luckiest)),
      unluckiest: teller.who(unluckiest),
      loss: rupees(-worth(unluckiest)),
    }),
    " ",
    winnerWords(teller, luckiest),
  ];
}

/** @param {Teller} teller @param {number} luckiest */
function winnerWords(teller, luckiest) {
  const [first] = teller.ranking;
  // Translators: "Them" is the dice: the winner was the luckiest.
  if (first === luckiest) return t("So the winner did have the best of them.");
  const player = teller.who(first);
  // Translators: "Them" is the dice: the winner was unlucky.
  if (teller.story.luck[first].luck < 0) return t("{player} won in spite of them.", { player });
  // Translators: "Them" is the dice: someone else was luckier.
  return t("{player} won without the best of them.", { player });
}

/** @param {Teller} teller @param {number} seat @param {number} most */
function card(teller, seat, most) {
  const { paid, received, luck: gain } = teller.story.luck[seat];
  /** @param {string} label @param {string} really @param {Rents} rents */
  const line = (label, really, { rolled, average }) =>
    h(
      "div",
      h("p.abreast", label, " ", h("b", rupees(rolled))),
      bar(rolled, most, { ink: teller.ink(seat), notch: average }),
      h(
        "p.abreast.note",
        h("span", t("Average {amount}", { amount: rupees(average) })),
        " ",
        h("span", really),
      ),
    );
  return h(
    "li",
    h("h3.abreast", teller.signed(seat), " ", h("span", signed(gain))),
    line(
      // Translators: The rent that this player would have paid, going by the dice alone.
      t("Rent the dice cost"),
      // Translators: The rent that this player did pay.
      t("Really paid {amount}", { amount: rupees(paid.actual) }),
      paid,
    ),
    line(
      // Translators: The rent that this player would have collected, going by the dice alone.
      t("Rent the dice brought"),
      // Translators: The rent that this player did collect.
      t("Really got {amount}", { amount: rupees(received.actual) }),
      received,
    ),
  );
}

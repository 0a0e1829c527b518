/** The rent that the dice sent each player to pay and to collect, against the average. */

/** @import { Rents, Teller } from "./types.js" */
import { bar } from "../../afterwards/charts.js";
import { episode } from "../../afterwards/page.js";
import { h, say } from "../../shell/dom.js";
import { rupees } from "../words.js";

/** @param {number} amount */
function signed(amount) {
  return `${amount > 0 ? "+" : ""}${rupees(amount)}`;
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
    "Was it all luck?",
    opening(teller, seats[0], seats[seats.length - 1]),
    h(
      "figure.chart",
      h("figcaption", h("b", "What the dice were worth, against average dice")),
      h("ul.gauges.wide", rows),
    ),
    h(
      "p.note",
      "For every roll, we set the rent where the dice pointed against the average of all 36 throws from that space, which is the notch. Nudges, flights, cards and ruin then changed what was really paid.",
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
  if (worth(luckiest) <= 0 || worth(unluckiest) >= 0) return "The dice favoured nobody.";
  const [first] = teller.ranking;
  const winner =
    first === luckiest
      ? " So the winner did have the best of them."
      : worth(first) < 0
        ? say` ${teller.who(first)} won in spite of them.`
        : say` ${teller.who(first)} won without the best of them.`;
  return [
    say`The dice were kindest to ${teller.who(luckiest)}, by ${rupees(worth(luckiest))} in rent, and hardest on ${teller.who(unluckiest)}, by ${rupees(-worth(unluckiest))}.`,
    winner,
  ];
}

/** @param {Teller} teller @param {number} seat @param {number} most */
function card(teller, seat, most) {
  const { paid, received, luck: gain } = teller.story.luck[seat];
  /** @param {string} label @param {string} done @param {Rents} rents */
  const line = (label, done, { rolled, average, actual }) =>
    h(
      "div",
      h("p.abreast", label, " ", h("b", rupees(rolled))),
      bar(rolled, most, { ink: teller.ink(seat), notch: average }),
      h(
        "p.abreast.note",
        h("span", `Average ${rupees(average)}`),
        " ",
        h("span", `Really ${done} ${rupees(actual)}`),
      ),
    );
  return h(
    "li",
    h("h3.abreast", teller.signed(seat), " ", h("span", signed(gain))),
    line("Rent the dice cost", "paid", paid),
    line("Rent the dice brought", "got", received),
  );
}

/** Lists every roll and shuffle, as this browser worked it out. */

import { h } from "../../shell/core/dom.js";
import { t, tn } from "../../shell/core/translate.js";
/** @import { Child } from "../../shell/core/dom.js" */
/** @import { Drawn, Sealed } from "./audit.js" */
import { named } from "../../shell/ui/controls.js";
import { episode, folded } from "../page.js";
import { inOrder, nameOf, shufflesOf } from "./audit.js";
import { throwsOf } from "./dice.js";
import { VERBATIM } from "./words.js";

/** @param {Child[]} outcomes */
function inTurn(outcomes) {
  return h(
    "ol.outcomes",
    outcomes.map((outcome) => h("li", outcome)),
  );
}

/** @param {Drawn} drawn @param {Sealed["seats"]} seats */
function outcomes(drawn, seats) {
  const { dice, pack, among, seats: ofSeats, draws } = drawn;
  if (dice) return inTurn(throwsOf(draws).map((faces) => h("span", VERBATIM, faces.join(" + "))));
  if (ofSeats) return inTurn(draws.map(({ value }) => named(seats[value]?.name ?? String(value))));
  if (among) {
    const picks = draws.map(({ value, below }, at) =>
      // Translators: {name} was picked at random, and {choices} is the number of things that could have been.
      t("{name}, one of {choices}", { name: nameOf(drawn, among[at]?.[value]), choices: below }),
    );
    return inTurn(picks);
  }
  if (!pack) {
    return inTurn(
      // Translators: {number} was picked at random from the numbers 1 to {highest}.
      draws.map(({ value, below }) => t("{number} of {highest}", { number: value + 1, highest: below })),
    );
  }
  const [first, ...later] = shufflesOf(draws);
  const again = later.map((shuffle) => {
    const places = Array.from({ length: shuffle.length + 1 }, (_, at) => at + 1);
    // Translators: {number} is 2 or more. A list of the cards' earlier positions follows.
    const words = t("Later, {number} cards were shuffled again. Each is numbered by its place before:", {
      number: places.length,
    });
    return [h("p.note", words), inTurn(inOrder(places, shuffle))];
  });
  return [
    inTurn(
      inOrder(
        pack.map(({ name }) => name),
        first,
      ),
    ),
    again,
  ];
}

/** @param {Drawn[]} drawn @param {Sealed["seats"]} seats */
export function listing(drawn, seats) {
  const each = drawn
    .filter(({ draws }) => draws.length)
    .map((one) => {
      // Translators: A draw is one random number, such as the roll of one die.
      const size = tn("{count} draw", "{count} draws", one.draws.length);
      return folded(h("span", one.title, " ", h("small", size)), outcomes(one, seats));
    });
  return (
    each.length > 0 &&
    episode(
      t("Every roll and shuffle"),
      t("Worked out on this device, from the seed and the entropy alone."),
      h("div", each),
    )
  );
}

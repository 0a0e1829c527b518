/** Every roll and shuffle, as this browser worked it out. */

/** @import { Child } from "../../shell/dom.js" */
/** @import { Drawn, Sealed } from "./audit.js" */
import { named } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { count } from "../../shell/wording.js";
import { episode, folded } from "../page.js";
import { inOrder, shufflesOf } from "./audit.js";
import { throwsOf } from "./dice.js";

/** @param {Child[]} outcomes */
function inTurn(outcomes) {
  return h(
    "ol.outcomes",
    outcomes.map((outcome) => h("li", outcome)),
  );
}

/** @param {Drawn} drawn @param {Sealed["seats"]} seats */
function outcomes({ dice, pack, seats: ofSeats, draws }, seats) {
  if (dice) return inTurn(throwsOf(draws).map((faces) => faces.join(" + ")));
  if (ofSeats) return inTurn(draws.map(({ value }) => named(seats[value]?.name ?? String(value))));
  if (!pack) return inTurn(draws.map(({ value, below }) => `${value + 1} of ${below}`));
  const [first, ...later] = shufflesOf(draws);
  const again = later.map((shuffle) => {
    const places = Array.from({ length: shuffle.length + 1 }, (_, at) => at + 1);
    const words = `Later, ${places.length} cards were shuffled again. Each is numbered by its place before:`;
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
    .map((one) =>
      folded(h("span", one.title, " ", h("small", count(one.draws.length, "draw"))), outcomes(one, seats)),
    );
  return (
    each.length > 0 &&
    episode(
      "Every roll and shuffle",
      "Worked out on this device, from the seed and the entropy alone.",
      h("div", each),
    )
  );
}

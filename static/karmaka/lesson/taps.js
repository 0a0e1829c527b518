/** Lists, for each task of app/lessons/karmaka.py, the controls that do it, in the order of tapping. */

/** @import { Tap } from "../../shell/types.js" */

/** The three uses of a card have their buttons in this order. */
const WAYS = ["deed", "future", "ability"];

/** @param {string} card @param {string} way @returns {Tap[]} */
function play(card, way) {
  const held = `.held[data-card="${card}"]`;
  return [held, [`.options > :nth-child(${WAYS.indexOf(way) + 1})`, `${held}[aria-pressed="true"]`]];
}

/** @type {Record<string, Tap[]>} */
export const TAPS = {
  deed: play("salvage", "deed"),
  colour: play("recycle", "deed"),
  future: play("thievery", "future"),
  offer: [".options .primary"],
  ability: play("vengeance", "ability"),
  rings: [".options .primary"],
};

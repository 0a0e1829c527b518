/** Draws the line that keeps the goal, and where this player stands, in sight. */

/** @import { Child } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";

const PLACES = [
  // Translators: A player's place in the game so far, from 1st to 8th. Keep them short.
  tc("place", "1st"),
  tc("place", "2nd"),
  tc("place", "3rd"),
  tc("place", "4th"),
  tc("place", "5th"),
  tc("place", "6th"),
  tc("place", "7th"),
  tc("place", "8th"),
];

/** Words where a score stands among those of the rivals. @param {number} score @param {number[]} rivals */
export function placeWords(score, rivals) {
  const place = PLACES[rivals.filter((each) => each > score).length];
  // Translators: A place that is shared with a rival, as in "joint 2nd".
  return rivals.includes(score) ? t("joint {place}", { place }) : place;
}

/** @param {Child[]} facts Short ones, with the goal first. Any that is empty is left out. */
export function standing(facts) {
  return h(
    "p.standing-line",
    facts.filter(Boolean).map((fact, index) => [index > 0 && " · ", h("span", fact)]),
  );
}

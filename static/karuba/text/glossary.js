/** Gives the meaning of each of Karuba's words. It is loaded after the table. */

/** @import { Term } from "../../shell/types.js" */
/** @import { Data } from "../types.js" */
import { t, tc } from "../../shell/sdk.js";
import { pointWords } from "./amounts.js";

/** @param {Data} data @returns {Term[]} */
export function terms({ points, tiles }) {
  // Translators: {points} is such as "2 points".
  const treasure = (/** @type {number} */ worth) =>
    t("Treasure worth {points}. An explorer must stop on it to pick it up.", { points: pointWords(worth) });
  return [
    {
      // Translators: In this context, list every form that the word takes in your sentences, with commas
      // between. The first is its title. Each is underlined wherever it stands as a whole word.
      forms: tc("forms of a term", "explorer, explorers"),
      meaning: t("You have one of each colour. Lead each from the beach to the temple of its colour."),
    },
    {
      forms: tc("forms of a term", "temple, temples"),
      meaning: t("The goal of the explorer of its colour. The number on it is what it pays now."),
    },
    {
      forms: tc("forms of a term", "artifact, artifacts"),
      meaning: t("The points for reaching a temple. The first to arrive takes the best, so it is a race."),
    },
    {
      forms: tc("forms of a term", "tile, tiles"),
      meaning: t(
        "Everyone gets the same one of the {number} each round. Lay it on any empty cell, where it stays unturned, or give it up to walk.",
        { number: Object.keys(tiles).length },
      ),
    },
    {
      forms: tc("forms of a term", "walk, step, steps"),
      meaning: t(
        "Give up the tile to move one explorer along your paths, up to a step for each of the tile’s exits.",
      ),
    },
    { forms: tc("forms of a term", "crystal, crystals"), meaning: treasure(points.crystal) },
    { forms: tc("forms of a term", "nugget, nuggets"), meaning: treasure(points.nugget) },
    {
      forms: tc("forms of a term", "cut off, cuts"),
      meaning: t("No tile could ever join that explorer to its temple again."),
    },
    {
      forms: tc("forms of a term", "pass, passed"),
      meaning: t("Throw the tile away, without laying it or walking."),
    },
  ];
}

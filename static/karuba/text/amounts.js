/** Words the things that Karuba counts. */

/** @import { Child } from "../../shell/sdk.js" */
import { h, listed, textOf, tn } from "../../shell/sdk.js";

/** @param {number} points */
export function pointWords(points) {
  return tn("{count} point", "{count} points", points);
}

/** @param {number} steps */
export function stepWords(steps) {
  // Translators: How far an explorer walks.
  return tn("{count} step", "{count} steps", steps);
}

/** Lists what a temple pays, as in "5, 4, 3". @param {number[]} values */
export function stackWords(values) {
  return textOf(listed(values, "comma"));
}

const COUNTED = {
  /** @param {number} count @param {Child} number */
  point: (count, number) =>
    // Translators: Only {number} is shown. The rest is for a screen reader.
    tn("{number} point", "{number} points", count, { number }),
  /** @param {number} count @param {Child} number */
  crystal: (count, number) =>
    // Translators: Only {number} is shown. The rest is for a screen reader.
    tn("{number} crystal", "{number} crystals", count, { number }),
  /** @param {number} count @param {Child} number */
  nugget: (count, number) =>
    // Translators: Gold nuggets. Only {number} is shown. The rest is for a screen reader.
    tn("{number} nugget", "{number} nuggets", count, { number }),
};

/**
 * Shows a number alone, and tells a screen reader what it counts.
 * @param {number} count @param {keyof typeof COUNTED} thing
 */
export function bareNumber(count, thing) {
  return [COUNTED[thing](count, h("span", count))]
    .flat()
    .map((part) => (part && typeof part === "string" ? h("span.unseen", part) : part));
}

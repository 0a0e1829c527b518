/** Provides small turns of phrase that every game's sentences need. */

/** @import { Child } from "../core/dom.js" */
import { isolate, locale } from "../core/language.js";

const BARE_LISTS = [
  new Intl.ListFormat(locale, { type: "unit", style: "short" }),
  new Intl.ListFormat(locale, { type: "conjunction", style: "narrow" }),
];
const LISTS = {
  and: new Intl.ListFormat(locale, { type: "conjunction" }),
  or: new Intl.ListFormat(locale, { type: "disjunction" }),
  // Languages differ in which of the two does without an "and".
  comma: BARE_LISTS.find((list) => !/\p{L}/u.test(list.format(["1", "2", "3"]))) ?? BARE_LISTS[0],
};

/**
 * Joins items as the page's language does: "a, b and c", "a, b or c", or "a, b, c".
 * @param {Child[]} things @param {keyof typeof LISTS} [by] @returns {Child[]}
 */
export function listed(things, by = "and") {
  return LISTS[by].formatToParts(things.map((_, index) => String(index))).map(({ type, value }) => {
    const thing = things[Number(value)];
    return type === "literal" ? value : typeof thing === "string" ? isolate(thing) : thing;
  });
}

/**
 * Counts in English only. A game that is translated uses `tn`.
 * @param {number} number @param {string} one @param {string} [several]
 */
export function count(number, one, several = `${one}s`) {
  return `${number} ${number === 1 ? one : several}`;
}

/** @param {string} word */
export function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}

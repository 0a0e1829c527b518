/** Holds the phrases that several parts of the table share. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Data } from "../types.js" */
import { h, t, tc, tn } from "../../shell/sdk.js";

/** @type {Record<string, string>} */
export const COLOUR = {
  blue: tc("colour", "blue"),
  green: tc("colour", "green"),
  red: tc("colour", "red"),
  // Translators: The many-coloured cards, which count with any colour.
  mosaic: tc("colour", "mosaic"),
};

/** Names each rung's creature for use in a sentence. The top rung has none. */
export const A_CREATURE = [
  // Translators: This and the next three fill {creature}, in such as "Reborn as {creature}". Word those
  // sentences so that one form fits them all.
  t("a Dung Beetle"),
  t("a Snake"),
  t("a Wolf"),
  t("an Ape"),
];

/** Describes a card, as in "Peek, blue, 1 point". @param {Data} data @param {string} kind */
export function cardWords({ cards }, kind) {
  const { name, colour, points } = cards[kind];
  // Translators: For a screen reader, as in "Peek, blue, 1 point".
  return tn("{card}, {colour}, {count} point", "{card}, {colour}, {count} points", points, {
    card: name,
    colour: COLOUR[colour],
  });
}

/**
 * Puts a phrase's plain words in elements, so that they can be styled apart from its values.
 * @param {string} selector @param {Child} phrase
 */
export function wordsIn(selector, phrase) {
  // The spaces stay outside, since an inline block would swallow them.
  const wrap = (/** @type {string} */ text) =>
    text.split(/(\S(?:.*\S)?)/).map((piece, index) => (index % 2 ? h(selector, piece) : piece));
  return [phrase].flat().map((part) => (typeof part === "string" ? wrap(part) : part));
}

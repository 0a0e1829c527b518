/**
 * Gives phrases in the page's language. The English text is the key, and stands in for what is missing.
 * A phrase is a whole sentence, with `{name}` for each value and `<b>` around what is bold.
 */

/** @import { Child } from "./dom.js" */
/** @import { Translate, TranslateInContext, TranslatePlural } from "../types.js" */
import { Described, h } from "./dom.js";
import { isolate, locale } from "./language.js";

const NO_BREAK_SPACE = "\u00a0";
const pluralRules = new Intl.PluralRules(locale);

/** @type {Map<string, string | Record<string, string>>} */
const phrases = new Map();

/** Is called by the scripts that the server makes from a PO file. @param {Record<string, string>} more */
export function addPhrases(more) {
  for (const [key, wording] of Object.entries(more)) phrases.set(key, wording);
}

/** @param {Child} value */
function isReader(value) {
  return value instanceof Described && value.props["data-you"];
}

/** @param {string} wording @param {Record<string, Child>} values @returns {Child[]} */
function fillValues(wording, values) {
  return wording.split(/\{(\w+)\}/).map((part, index, parts) => {
    const value = values[part];
    if (index % 2) return typeof value === "string" ? isolate(value) : value;
    // Hindi writes a postposition apart from a name, and as one word with "you".
    return part[0] === NO_BREAK_SPACE && isReader(values[parts[index - 1]]) ? part.slice(1) : part;
  });
}

/**
 * Returns a string, unless there is an element in it. A value is never read as markup or as a placeholder.
 * @param {string} wording @param {Record<string, Child>} [values] @returns {Child}
 */
function fill(wording, values) {
  if (!values && !wording.includes("<b>")) return wording;
  const parts = wording
    .split(/<\/?b>/)
    .flatMap((part, index) =>
      index % 2 ? h("b", fillValues(part, values ?? {})) : fillValues(part, values ?? {}),
    );
  const isText = parts.every((part) => typeof part === "string" || typeof part === "number");
  return isText ? parts.join("") : parts;
}

/** @param {string} key @param {string} english */
function wordingOf(key, english) {
  const wording = phrases.get(key);
  return typeof wording === "string" ? wording : english;
}

/** Translates a phrase. */
export const t = /** @type {Translate} */ (
  (/** @type {string} */ message, /** @type {Record<string, Child>=} */ values) =>
    fill(wordingOf(message, message), values)
);

/** Translates words that mean something else in another context. */
export const tc = /** @type {TranslateInContext} */ (
  (
    /** @type {string} */ context,
    /** @type {string} */ message,
    /** @type {Record<string, Child>=} */ values,
  ) => fill(wordingOf(`${context}\u0004${message}`, message), values)
);

/** Translates a phrase that depends on a number, which is `{count}` in it. */
export const tn = /** @type {TranslatePlural} */ (
  (
    /** @type {string} */ one,
    /** @type {string} */ other,
    /** @type {number} */ count,
    /** @type {Record<string, Child>=} */ values,
  ) => {
    const forms = phrases.get(one);
    const wording = typeof forms === "object" ? forms[pluralRules.select(count)] : null;
    return fill(wording ?? (count === 1 ? one : other), { count, ...values });
  }
);

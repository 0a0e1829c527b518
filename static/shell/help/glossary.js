/** Holds the words of the game on this page, and finds them in a text. */

/** @import { Term } from "../types.js" */
import { locale } from "../core/language.js";
import { redraw } from "../ui/redraw.js";

const LETTER = String.raw`\p{L}\p{M}\p{N}`;

/** @type {Term[]} */
let terms = [];
/** @type {Map<string, Term>} */
let byForm = new Map();
/** @type {RegExp | null} */
let anyForm = null;

/** Lists the game's terms, which is none until they have loaded, and none on a TV. */
export function allTerms() {
  return terms;
}

/** @param {Term} term */
function formsOf({ forms }) {
  return forms
    .split(/[,،]/)
    .map((form) => form.trim())
    .filter(Boolean);
}

/** @param {string} form */
function startingSentence(form) {
  return form[0].toLocaleUpperCase(locale) + form.slice(1);
}

/** @param {Term} term */
export function titleOf(term) {
  return startingSentence(formsOf(term)[0]);
}

/**
 * Sets the words to be marked. Capitals count, so that a Lot is told from a lot.
 * @param {Term[]} given
 */
export function setGlossary(given) {
  terms = given;
  byForm = new Map();
  for (const term of terms) {
    for (const form of formsOf(term)) byForm.set(form, term).set(startingSentence(form), term);
  }
  const longestFirst = [...byForm.keys()].sort((one, other) => other.length - one.length);
  const either = longestFirst.map((form) => form.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  // `\b` knows only English letters, and Safari before 16.4 cannot look behind.
  anyForm = terms.length ? new RegExp(`(^|[^${LETTER}])(${either})(?![${LETTER}])`, "gu") : null;
  redraw();
}

/**
 * Finds each whole word of a text that is a form of a term.
 * @param {string} text @returns {{ term: Term, start: number, end: number }[]}
 */
export function findTerms(text) {
  if (!anyForm) return [];
  return [...text.matchAll(anyForm)].map(({ index, 1: before, 2: form }) => {
    const start = index + before.length;
    return { term: /** @type {Term} */ (byForm.get(form)), start, end: start + form.length };
  });
}

/** Says which language the page is in, and keeps text of another direction from changing its order. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export const language = document.documentElement.lang;
/** Is what `Intl` is given. India's English writes "a, b and c", as ours does. */
export const locale = language === "en" ? "en-IN" : language;
export const isRightToLeft = document.documentElement.dir === "rtl";

/**
 * Does for plain text what `<bdi>` does for an element. Left-to-right text on such a page needs nothing.
 * @param {string} text
 */
export function isolate(text) {
  return text && (isRightToLeft || RIGHT_TO_LEFT.test(text)) ? `\u2068${text}\u2069` : text;
}

/**
 * Goes by most of the words, where `dir="auto"` goes by the first, which is often somebody's name.
 * @param {string} text
 */
export function directionOf(text) {
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const lead = 2 * words.filter((word) => RIGHT_TO_LEFT.test(word)).length - words.length;
  return lead > 0 ? "rtl" : lead < 0 ? "ltr" : "auto";
}

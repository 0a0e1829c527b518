/** Reads whole numbers as people type them. */

const DIGIT = /\p{Nd}/u;
/** The short Hindi form may end in a zero, which is then no digit. */
const CURRENCY = /\p{Sc}|rs\.?|inr|rupees?|\/-|र[ुू](?:पये|पए|पया|[.॰०])?|روپ(?:ے|ئے|یہ|یے)/giu;
/** Pasted text brings direction marks, which cannot be seen. */
const UNSEEN = /[\s\p{Cf}]/gu;

/**
 * Returns the value of a digit in any script. Unicode keeps each script's digits in runs from 0 to 9.
 * @param {string} digit
 */
function digitValue(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/**
 * Reads "₹1,200", "Rs. 1 200/-", "१२०० रुपये" or "۱۲۰۰", and returns null for what is no whole number.
 * @param {string} typed
 */
export function readWholeNumber(typed) {
  const bare = typed
    .normalize("NFKC")
    .replace(UNSEEN, "")
    .replace(CURRENCY, "")
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/['’\u060c\u066c]/g, ",")
    .replace(/[\u066b\u06d4\u0964]/g, ".");
  // A comma with one or two digits after it, at the end, is someone's decimal point.
  const match = /^(\d+(?:,\d{2,3})*?(?:,\d{3})|\d+)(?:\.0{0,2})?$/.exec(bare);
  const number = match ? Number(match[1].replace(/\D/g, "")) : Number.NaN;
  return Number.isSafeInteger(number) ? number : null;
}

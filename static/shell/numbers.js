/** Whole numbers as people type them. */

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in runs from 0 to 9. @param {string} digit */
function digitValue(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Takes "₹1,200", "Rs. 1 200/-" or "१२००". Null if it is no whole number. @param {string} typed */
export function readWholeNumber(typed) {
  const bare = typed
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/\p{Sc}|rs\.?|inr|rupees?|\/-|\s/giu, "");
  // A comma with one or two digits after it, at the end, is someone's decimal point.
  const match = /^(\d+(?:[,'’٬]\d{2,3})*?(?:[,'’٬]\d{3})|\d+)(?:\.0{0,2})?$/.exec(bare);
  const number = match ? Number(match[1].replace(/\D/g, "")) : Number.NaN;
  return Number.isSafeInteger(number) ? number : null;
}

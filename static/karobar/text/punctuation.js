/** Joins and ends text that is already translated, with the marks of the page's language. */

/** @import { Child } from "../../shell/sdk.js" */
import { t } from "../../shell/sdk.js";

/** Sets whole sentences one after another, leaving out any that is missing. @param {Child[]} each */
export function sentences(...each) {
  return each.filter(Boolean).map((sentence, index) => [index > 0 && " ", sentence]);
}

/** @param {Child[]} clauses At least one, each of which could stand alone. */
export function withSemicolons(clauses) {
  // Translators: Joins two statements, each of which could stand alone. Only the mark is to be translated.
  return clauses.reduce((first, second) => t("{first}; {second}", { first, second }));
}

/** @param {Child} statement */
export function withFullStop(statement) {
  // Translators: Ends a whole statement. Only the full stop is to be translated.
  return t("{statement}.", { statement });
}

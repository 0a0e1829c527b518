/** Keeps an earlier path working for the games that import it. New games import sdk.js. */

export { openSheetWithTerms as openSheet } from "./help/marking.js";
export * from "./ui/dialogs.js";

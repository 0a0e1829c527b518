/** Keeps an earlier path working for the games that import it. New games import sdk.js. */

export { badge, endButtons as afterwards, tool, withFrame as furnished } from "./table/frame.js";

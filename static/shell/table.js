/** Keeps an earlier path working for the games that import it. New games import sdk.js. */

export { BaseTable } from "./table/base-table.js";

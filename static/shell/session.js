/** Keeps an earlier path working for the games that import it. New games import sdk.js. */

export { Session, sameAction } from "./table/session.js";

/** Remembers in this tab the club from which it came to a table, since a room tells only members the key. */

/** @import { ClubTable } from "./types.js" */
import { inThisLanguage } from "../device/language-choice.js";
import { address } from "../net/api.js";

const KEY = "club visit";

/**
 * @typedef {object} Visit
 * @property {string} [key]
 * @property {string} [room]
 * @property {Record<string, string>} [seen] Has the `stageOf` each table when a TV last showed it.
 */

/** @returns {Visit} */
export function lastVisit() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {Visit} changes */
export function rememberVisit(changes) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...lastVisit(), ...changes }));
  } catch {
    // Storage can be switched off; the table then has no way back for a guest or a TV.
  }
}

/**
 * Sums a table up, so that a TV that has left it can tell when there is something new.
 * @param {ClubTable} table
 */
export function stageOf({ status, live, seats }) {
  return `${status} ${live} ${seats.length}`;
}

/** Notes that a TV has shown a table as it now is. @param {ClubTable} table */
export function rememberShown(table) {
  rememberVisit({ seen: { ...lastVisit().seen, [table.code]: stageOf(table) } });
}

/** @param {string} path */
export function goTo(path) {
  location.assign(inThisLanguage(address(path)));
}

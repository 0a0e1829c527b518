/** Takes a TV from the club to a live table. */

/** @import { ClubTable } from "../../shell/clubs/types.js" */
import { goTo, lastVisit, rememberShown, rememberVisit, stageOf } from "../../shell/clubs/visit.js";
import { redraw } from "../../shell/ui/redraw.js";
import { club } from "../state.js";

const CHOOSING_MS = 15_000;
/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

let timer = 0;

export function liveTables() {
  return club.tables.filter(({ live, locked }) => live && !locked);
}

/** Gives the first table that this TV has not just come back from. */
export function nextTable() {
  const { seen = {} } = lastVisit();
  return liveTables().find((table) => seen[table.code] !== stageOf(table));
}

/** @param {ClubTable} table */
export function noteFollowing(table) {
  rememberVisit({ key: club.key, room: table.code });
  rememberShown(table);
}

function goToNext() {
  const table = nextTable();
  timer = 0;
  if (!table) return redraw();
  noteFollowing(table);
  goTo(`/r/${table.code}/tv`);
}

/** Goes to the only live table at once, and otherwise leaves time to choose. */
export function follow() {
  if (!nextTable()) return;
  if (liveTables().length === 1) goToNext();
  else timer ||= setTimeout(goToNext, CHOOSING_MS);
}

/**
 * Moves among the tables by a remote's arrows, and gives whoever holds it more time.
 * @param {KeyboardEvent} event
 */
export function steer(event) {
  clearTimeout(timer);
  timer = 0;
  const links = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("a.club-table"))];
  const step = STEPS[event.key];
  if (!step || !links.length) return;
  event.preventDefault();
  const at = links.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  links.at(at < 0 ? 0 : (at + step) % links.length)?.focus();
}

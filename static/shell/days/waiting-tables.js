/** Finds which of this person's tables wait for them, and keeps their count on the app's icon. */

/** @import { Json } from "../types.js" */
import { request } from "../net/api.js";

/** @param {Json} table */
export function waitsForYou({ waits_for_you, has_offer }) {
  return Boolean(waits_for_you || has_offer);
}

/** An offer has no deadline, and the table's is then someone else's. @param {Json} table */
function dueAt({ waits_for_you, deadline }) {
  return (waits_for_you && deadline) || Number.MAX_SAFE_INTEGER;
}

/**
 * Fetches the tables, with the soonest of your deadlines first, or gives null if the server cannot say.
 * @returns {Promise<Json[] | null>}
 */
export async function fetchTables() {
  const answer = await request("GET", "/tables").catch(() => null);
  if (!answer) return null;
  const tables = /** @type {Json[]} */ (answer.tables);
  // Only an installed app has an icon, and a browser may refuse for any other page.
  navigator.setAppBadge?.(tables.filter(waitsForYou).length).catch(() => {});
  return tables.sort((one, other) => dueAt(one) - dueAt(other));
}

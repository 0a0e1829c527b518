/** Picks out, for a player who comes back, the cards that were played or taken and the lives that ended. */

/** @import { GameEvent, News } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { describe } from "./sentences.js";

const MOST_MOVES = 6;
const MOST_MILESTONES = 4;
/** @type {Record<string, string>} */
const MILESTONES = { climbed: "ladder", ring: "ring", resigned: "flag", ended: "flag" };

/** Every turn starts with a draw, so that is no news. @param {Table} table @param {GameEvent} moved */
function isNews({ you }, { source, to }) {
  const isDraw = source.zone === "deck" && to.zone === "hand" && source.seat === to.seat;
  return ["centre", "deeds", "future"].includes(to.zone) || (source.seat === you && !isDraw);
}

/** @param {Table} table @param {GameEvent[]} events @param {boolean} wasLate @returns {News[]} */
export function sinceYouLeft(table, events, wasLate) {
  const matters = (/** @type {GameEvent} */ event) =>
    event.type === "refused" ||
    (event.type === "passed" && wasLate && event.seat === table.you) ||
    (event.type === "moved" && isNews(table, event));
  const kept = new Set([
    ...events.filter(matters).slice(-MOST_MOVES),
    ...events.filter(({ type }) => type in MILESTONES).slice(-MOST_MILESTONES),
  ]);
  return events
    .filter((event) => kept.has(event))
    .map((event) => [MILESTONES[event.type] ?? "deed", describe(table, event)?.words]);
}

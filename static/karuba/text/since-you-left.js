/** Picks out, for a player who comes back, the treasure that was found and the artifacts that were won. */

/** @import { GameEvent, News } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { tn } from "../../shell/sdk.js";
import { describe } from "./sentences.js";

const MOST_LINES = 7;
/** @type {Record<string, string>} */
const SYMBOLS = { moved: "pin", artifact: "star", resigned: "flag", ended: "flag" };

/**
 * A round in which everyone only laid a tile is no news.
 * @param {Table} table @param {GameEvent[]} events @param {boolean} wasLate @returns {News[]}
 */
export function sinceYouLeft(table, events, wasLate) {
  const passes = events.filter(({ type, seat }) => wasLate && type === "passed" && seat === table.you);
  const lost = tn(
    "You passed in {count} round, and lost its tile.",
    "You passed in {count} rounds, and lost their tiles.",
    passes.length,
  );
  const finds = events.filter(({ type }) => type in SYMBOLS).slice(-MOST_LINES);
  return [
    ["log", passes.length > 0 && lost],
    ...finds.map((event) => /** @type {News} */ ([SYMBOLS[event.type], describe(table, event)?.words])),
  ];
}

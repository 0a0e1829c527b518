/** What Karobar leaves to chance. */

/** @import { Uses } from "../../afterwards/fair/audit.js" */
/** @import { GameEvent, GameInfo } from "../../shell/types.js" */
/** @import { Data } from "../types.js" */
import { firstPlayer } from "../../afterwards/fair/audit.js";

/** @param {GameInfo} info @param {GameEvent[]} events @returns {Uses} */
export function uses(info, events) {
  const { dispatches, headlines } = /** @type {Data} */ (info.data);
  const all = (/** @type {string} */ kind) => events.filter(({ type }) => type === kind);
  const pack = (/** @type {Record<string, { title: string }>} */ cards) =>
    Object.entries(cards).map(([id, { title }]) => ({ id, name: title }));
  return {
    first_player: firstPlayer(events),
    dispatches: {
      title: "The Dispatches",
      pack: pack(dispatches),
      shown: all("dispatch").map(({ card }) => card),
    },
    headlines: {
      title: "The Headlines",
      pack: pack(headlines),
      // Once there is a Newsroom, a player chooses among them.
      shown: all("headline")
        .filter((_, at, printed) => printed.slice(0, at + 1).every(({ editor }) => editor === null))
        .map(({ headline }) => headline),
    },
    die: { title: "The dice", dice: true, shown: all("rolled").flatMap(({ dice }) => dice) },
  };
}

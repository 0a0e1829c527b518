/** What Karmaka leaves to chance. */

/** @import { Uses } from "../../afterwards/fair/audit.js" */
/** @import { GameEvent, GameInfo } from "../../shell/types.js" */
/** @import { Data } from "../types.js" */
import { firstPlayer } from "../../afterwards/fair/audit.js";

/** @param {GameInfo} info @param {GameEvent[]} events @returns {Uses} */
export function uses(info, events) {
  const pack = Object.entries(/** @type {Data} */ (info.data).cards).flatMap(([id, { name, copies }]) =>
    Array.from({ length: copies }, () => ({ id, name })),
  );
  return {
    first_player: firstPlayer(events),
    well: { title: "The Well, from the bottom up", pack },
    hand: { title: "Cards picked blind from a Hand" },
  };
}

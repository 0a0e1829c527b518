/** Describes Karmaka's draws for the fair-play page. */

/** @import { Uses } from "../../afterwards/sdk.js" */
/** @import { GameEvent, GameInfo } from "../../shell/types.js" */
/** @import { Data } from "../types.js" */
import { firstPlayer } from "../../afterwards/sdk.js";
import { t } from "../../shell/sdk.js";

/** @param {GameInfo} info @param {GameEvent[]} events @returns {Uses} */
export function uses(info, events) {
  const pack = Object.entries(/** @type {Data} */ (info.data).cards).flatMap(([id, { name, copies }]) =>
    Array.from({ length: copies }, () => ({ id, name })),
  );
  return {
    first_player: firstPlayer(events),
    well: { title: t("The Well, from the bottom up"), pack },
    hand: { title: t("Cards picked blind from a Hand") },
  };
}

/** Describes Karuba's draws for the fair-play page. */

/** @import { Uses } from "../../afterwards/sdk.js" */
/** @import { GameEvent, GameInfo } from "../../shell/types.js" */
/** @import { Data } from "../types.js" */
import { t } from "../../shell/sdk.js";

/** @param {GameInfo} info @param {GameEvent[]} events @param {Record<string, string>} options @returns {Uses} */
export function uses(info, events, options) {
  if (options.challenge) return {};
  const pack = Object.keys(/** @type {Data} */ (info.data).tiles).map((id) => ({ id, name: id }));
  const shown = events.filter(({ type }) => type === "round").map(({ tile }) => String(tile));
  return {
    tiles: { title: t("The order of the tiles"), pack, shown },
    layout: { title: t("Where the explorers and temples stood") },
  };
}

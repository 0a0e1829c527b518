/** Describes Karobar's draws for the fair-play page. */

/** @import { Uses } from "../../afterwards/sdk.js" */
/** @import { GameEvent, GameInfo } from "../../shell/types.js" */
/** @import { Data } from "../types.js" */
import { firstPlayer } from "../../afterwards/sdk.js";
import { t } from "../../shell/sdk.js";

/** @param {GameInfo} info @param {GameEvent[]} events @returns {Uses} */
export function uses(info, events) {
  const { board, dispatches, headlines } = /** @type {Data} */ (info.data);
  const all = (/** @type {string} */ kind) => events.filter(({ type }) => type === kind);
  const pack = (/** @type {Record<string, { title: string }>} */ cards) =>
    Object.entries(cards).map(([id, { title }]) => ({ id, name: title }));
  const cities = (/** @type {string} */ kind) => ({
    among: all(kind).map(({ among }) => among),
    names: board.map(({ name }) => name),
    shown: all(kind).map(({ space }) => space),
  });
  return {
    first_player: firstPlayer(events),
    dispatches: {
      title: t("The Dispatches"),
      pack: pack(dispatches),
      shown: all("dispatch").map(({ card }) => card),
    },
    headlines: {
      title: t("The Headlines"),
      pack: pack(headlines),
      // Once there is a Newsroom, a player chooses among them.
      shown: all("headline")
        .filter((_, at, printed) => printed.slice(0, at + 1).every(({ editor }) => editor === null))
        .map(({ headline }) => headline),
    },
    dealt_city: { title: t("The dealt cities"), ...cities("dealt") },
    lot: { title: t("The Lots"), ...cities("lot") },
    die: { title: t("The dice"), dice: true, shown: all("rolled").flatMap(({ dice }) => dice) },
  };
}

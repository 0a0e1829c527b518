/** Words the tip for each kind of decision. */

/** @import { Tip } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { t } from "../../shell/sdk.js";

const LAYING = t("Tap a cell to lay the tile. Lead each explorer to the temple of its colour.");
const WALKING = t("Lay the tile, or give it up to walk: tap an explorer. First to a temple scores most.");

/** @param {Table} table @returns {Tip | null} */
export function tip(table) {
  const occasion = table.view.round;
  if (table.legal("move")) return { topic: "karuba walk", occasion, words: WALKING };
  return table.legal("place") ? { topic: "karuba", occasion, words: LAYING } : null;
}

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Use } from "./audit.js" */
import { t } from "../../shell/core/translate.js";

/** Describes the draw for who goes first. @param {GameEvent[]} events @returns {Use} */
export function firstPlayer(events) {
  const shown = events.filter(({ type }) => type === "began").map(({ first }) => first);
  // Translators: A heading: which player had the first turn.
  return { title: t("Who went first"), seats: true, shown };
}

/** Words the goal, and the tip for each kind of decision. */

/** @import { Tip } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { t } from "../../shell/sdk.js";

/** @type {Record<string, string>} */
const TIPS = {
  play: t("Lay Deeds of one colour until their points reach the score needed."),
  offer: t("Every card used for its ability is offered to a rival."),
  rings: t("Each ring makes up one missing point."),
};

export function goal() {
  return t("Be the first to climb the Ladder to Transcendence. You climb only as a life ends.");
}

/** @param {Table} table @returns {Tip | null} */
export function tip({ question }) {
  const words = question && TIPS[question.kind];
  return words ? { topic: `karmaka ${question.kind}`, occasion: question.id, words } : null;
}

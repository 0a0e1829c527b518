/** Words the tip for each kind of decision. */

/** @import { Tip } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { t } from "../../shell/sdk.js";

/** @type {Record<string, string>} */
const TIPS = {
  purchase: t("A deed counts in your net worth and earns rent. A whole Circuit earns far more."),
  nudge: t("A Nudge moves you one space fewer or more. You have only a few."),
  auction: t("Bid near the list price, or more for a Circuit. You pay just over the second bid."),
  build: t("Build as often as you can pay. It costs no net worth, and Towers win games."),
  debt: t("Play waits while you raise the money. It is paid as soon as you have it."),
  offer: t("Look at who completes a Circuit: that is worth more than the list price."),
};

/** Gives the tip for the question that this player is asked. @param {Table} table @returns {Tip | null} */
export function questionTip({ waitedOn, view: { question } }) {
  const words = waitedOn && question && TIPS[question.kind];
  return words ? { topic: question.kind, occasion: question.id, words } : null;
}

/** Gives the tip for a turn that could end with a building. @param {Table} table @returns {Tip | null} */
export function buildingTip({ waitedOn, own, view }) {
  const mayBuild = waitedOn && own?.to_do?.[0] === "build";
  return mayBuild ? { topic: "build", occasion: view.quarter, words: TIPS.build } : null;
}

/** Gives the tip for an offer that this player has to answer. @param {Table} table @returns {Tip | null} */
export function offerTip({ view, you }) {
  const offer = view.offers.find(({ receiver }) => receiver === you);
  return offer ? { topic: "offer", occasion: offer.id, words: TIPS.offer } : null;
}

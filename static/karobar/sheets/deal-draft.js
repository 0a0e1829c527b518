/** Half-written offers, one for each rival. They outlast the sheet, other players' moves and a reload. */

/** @import { Action } from "../../shell/types.js" */
/** @import { Offer, Side } from "../types.js" */
import { readWholeNumber } from "../../shell/numbers.js";

/** @typedef {{ cash: string, deeds: number[], nudges: number, passes: number, passages: Side["passages"] }} Tray */
/** @typedef {{ give: Tray, take: Tray, counters: number | null }} Draft */

/** @type {Map<number, Draft>} */
const drafts = new Map();

const KEY = `drafts ${document.body.dataset.code}`;
try {
  for (const [rival, draft] of JSON.parse(sessionStorage.getItem(KEY) ?? "[]")) drafts.set(rival, draft);
  addEventListener("pagehide", () => sessionStorage.setItem(KEY, JSON.stringify([...drafts])));
} catch {
  // Storage can be switched off; a draft then lasts until the page is reloaded.
}

/** @param {Side} [side] @returns {Tray} */
function trayOf(side = { cash: 0, deeds: [], nudges: 0, passes: 0, passages: [] }) {
  return { ...structuredClone(side), cash: side.cash ? String(side.cash) : "" };
}

/** @param {number} rival */
export function draftFor(rival) {
  const draft = drafts.get(rival) ?? { give: trayOf(), take: trayOf(), counters: null };
  drafts.set(rival, draft);
  return draft;
}

/** A counter starts from the offer, seen from the other side. @param {Offer} offer */
export function startCounter({ id, sender, give, take }) {
  drafts.set(sender, { give: trayOf(take), take: trayOf(give), counters: id });
}

/** @param {number} rival */
export function clearDraft(rival) {
  drafts.delete(rival);
}

/** Null while a sum of cash cannot be read. @param {number} rival @param {Offer[]} open @returns {Action | null} */
export function draftedAction(rival, open) {
  const draft = draftFor(rival);
  const [give, take] = [draft.give, draft.take].map((tray) => ({
    ...structuredClone(tray),
    cash: tray.cash.trim() ? readWholeNumber(tray.cash) : 0,
  }));
  if (give.cash === null || take.cash === null) return null;
  return isCounter(rival, open)
    ? { type: "counter", offer: draft.counters, give, take }
    : { type: "offer", to: rival, give, take };
}

/** Whether the offer that the draft started from is still open. @param {number} rival @param {Offer[]} open */
export function isCounter(rival, open) {
  return open.some(({ id }) => id === draftFor(rival).counters);
}

/** Keeps a half-written offer for each rival, which outlasts the sheet, other players' moves and a reload. */

/** @import { Table } from "../table.js" */
/** @import { Action } from "../../shell/types.js" */
/** @import { Offer, Side } from "../types.js" */
import { keptInTab, readWholeNumber } from "../../shell/sdk.js";

/** @typedef {{ cash: string, deeds: number[], nudges: number, passes: number, passages: Side["passages"] }} Tray */
/** @typedef {{ give: Tray, take: Tray, counters: number | null }} Draft */

/** Holds the drafts by sender and rival, since players can share a device. @type {Map<string, Draft>} */
const drafts = keptInTab("drafts");

/** @param {Side} [side] @returns {Tray} */
function trayOf(side = { cash: 0, deeds: [], nudges: 0, passes: 0, passages: [] }) {
  return { ...structuredClone(side), cash: side.cash ? String(side.cash) : "" };
}

/** @param {Table} table @param {number} rival */
export function draftFor(table, rival) {
  const draft = drafts.get(`${table.you} ${rival}`) ?? { give: trayOf(), take: trayOf(), counters: null };
  drafts.set(`${table.you} ${rival}`, draft);
  return draft;
}

/** @param {Table} table @param {number} rival */
export function isBegun(table, rival) {
  const draft = drafts.get(`${table.you} ${rival}`);
  return (
    Boolean(draft) && JSON.stringify([draft?.give, draft?.take]) !== JSON.stringify([trayOf(), trayOf()])
  );
}

/**
 * Starts a counter-offer from the offer, seen from the other side.
 * @param {Table} table @param {Offer} offer
 */
export function startCounter(table, { id, sender, give, take }) {
  drafts.set(`${table.you} ${sender}`, { give: trayOf(take), take: trayOf(give), counters: id });
}

/** @param {Table} table @param {Action} offer */
export function startFrom(table, { to, give, take }) {
  drafts.set(`${table.you} ${to}`, { give: trayOf(give), take: trayOf(take), counters: null });
}

/** @param {Table} table @param {number} rival */
export function clearDraft(table, rival) {
  drafts.delete(`${table.you} ${rival}`);
}

/**
 * Turns a draft into an action, or returns null while a sum of cash cannot be read.
 * @param {Table} table @param {number} rival @param {Offer[]} open @returns {Action | null}
 */
export function draftedAction(table, rival, open) {
  const draft = draftFor(table, rival);
  const [give, take] = [draft.give, draft.take].map((tray) => ({
    ...structuredClone(tray),
    cash: tray.cash.trim() ? readWholeNumber(tray.cash) : 0,
  }));
  if (give.cash === null || take.cash === null) return null;
  return isCounter(table, rival, open)
    ? { type: "counter", offer: draft.counters, give, take }
    : { type: "offer", to: rival, give, take };
}

/**
 * Says whether the offer that the draft started from is still open.
 * @param {Table} table @param {number} rival @param {Offer[]} open
 */
export function isCounter(table, rival, open) {
  return open.some(({ id }) => id === draftFor(table, rival).counters);
}

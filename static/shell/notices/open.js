/** Is what a page needs for notices: the check-in, the offer and the sheet. The sheets load when wanted. */

import { withDevice } from "../linking/open.js";
import { device, introduceDevice } from "../linking/this-device.js";
import { choice, choose } from "./choice.js";
import { clearOwnNotices, hasNotices, isSubscribed, obstacle, startWorker, subscribe } from "./push.js";

/** @type {Promise<unknown> | undefined} */
let checkingIn;

async function keepSubscribed() {
  const isWanted = choice === "push" || device.endpoint;
  if (!isWanted || obstacle() || Notification.permission !== "granted") return;
  if (!(await isSubscribed())) await subscribe();
}

function clearWhenSeen() {
  if (!document.hidden) clearOwnNotices().catch(() => {});
}

/**
 * Keeps this device's seats and notices alive, and clears the notices that lead to this page. It acts once
 * for each page, and never fails: the next page tries again.
 */
export function checkIn() {
  if (!checkingIn) {
    checkingIn = Promise.allSettled([introduceDevice().then(keepSubscribed), startWorker()]);
    document.addEventListener("visibilitychange", clearWhenSeen);
    clearWhenSeen();
  }
  return checkingIn;
}

/** Opens the sheet in which notices are turned on and off, and settles when it closes. */
export async function openNotices() {
  await (await withDevice(import("./sheets/settings.js")))?.openNoticeSettings();
}

/**
 * Offers notices, unless this browser has been asked before or has no way to get them. Call it after the
 * player's own tap, and never as a page loads.
 * @param {string} reason Is a sentence that says what they will be told of.
 */
export async function offerNotices(reason) {
  await checkIn();
  const isWithinReach = [null, "not_installed"].includes(obstacle()) || device.ntfy_url;
  if (choice || !device.devices || hasNotices() || !isWithinReach) return;
  const sheets = await import("./sheets/offer.js").catch(() => null);
  if (!sheets || choice) return;
  // Any way of closing it is a "not now".
  choose("off");
  await sheets.openOffer(reason);
}

/** Says what kind of device this is, and holds what the server last said of it. */

/** @import { Json } from "../types.js" */
import { request } from "../net/api.js";

/**
 * @typedef {{ id: string, label: string | null, is_this: boolean, seen_at: number, has_notices: boolean }} Linked
 * @typedef {object} DeviceState
 * @property {Linked[]} devices
 * @property {{ start: string, end: string }} quiet
 * @property {string[]} push_keys
 * @property {string | null} endpoint
 * @property {string | null} ntfy_url
 * @property {string | null} topic
 */

/** Browsers also name those that they are built on, so in both lists the first match is the one. */
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};
const BROWSERS = {
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  "Samsung Internet": /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

/** @param {Record<string, RegExp>} names */
const nameAmong = (names) => Object.keys(names).find((name) => names[name].test(navigator.userAgent));

/** An iPad says that it is a Mac, and only its touch screen tells. */
export const system =
  nameAmong(SYSTEMS) === "Mac" && navigator.maxTouchPoints > 1 ? "iPad" : nameAmong(SYSTEMS);
export const isIos = system === "iPhone" || system === "iPad";
export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Is empty until the first answer. */
export const device = /** @type {DeviceState} */ ({});

/**
 * Calls one of the routes that answer with the device's state, and keeps that.
 * @param {string} method @param {string} path @param {Json} [body]
 */
export async function callDevice(method, path, body) {
  Object.assign(device, await request(method, `/device${path}`, body));
}

/** @type {Promise<void> | null} */
let introducing = null;

/** Tells the server what this device is called and where it is, which also keeps its seats from expiring. */
export function introduceDevice() {
  const label = [system, isInstalled ? "Karavan" : nameAmong(BROWSERS)].filter(Boolean).join(" · ");
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  // Two at once would make two devices of a browser that has no cookie yet.
  introducing ??= callDevice("PUT", "", { label: label || null, time_zone: timeZone }).finally(() => {
    introducing = null;
  });
  return introducing;
}

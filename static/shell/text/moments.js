/** Writes the moments of a game over days in the reader's own time zone. They come in Unix seconds. */

import { isolate, locale } from "../core/language.js";

export const DAY = 24 * 60 * 60;
/** @type {Intl.DateTimeFormatOptions} */
const TIME = { weekday: "short", hour: "numeric", minute: "2-digit", numberingSystem: "latn" };

/** @param {number} at @param {Intl.DateTimeFormatOptions} parts */
function written(at, parts) {
  // A line may break only after a comma, and never between “9:30” and “pm”.
  return isolate(new Date(at * 1000).toLocaleString(locale, parts).replace(/([^,،]) /g, "$1\u00a0"));
}

/** Writes a moment with its date, as in “Fri, 8 Jan, 9:30 pm”. @param {number} at */
export function datedMoment(at) {
  return written(at, { ...TIME, day: "numeric", month: "short" });
}

/** Writes a moment as in “Fri 9:30 pm”, with its date if the weekday would leave a doubt. @param {number} at */
export function moment(at) {
  return Math.abs(at - Date.now() / 1000) < 5 * DAY ? written(at, TIME) : datedMoment(at);
}

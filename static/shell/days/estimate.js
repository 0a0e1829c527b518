/** Fetches how long the game would take, at one sitting and over days. */

/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Json } from "../types.js" */
import { redraw } from "../ui/redraw.js";

/** Has `days`, `minutes` and `rounds`, any of which may be null. @type {Json | null} */
let known = null;
let askedFor = "";

/** Returns the server's estimate, and asks again when the seats or options change. @param {LiveSession} session */
export function estimate(session) {
  const { seats, options } = session.latest;
  const table = JSON.stringify([seats.map(({ bot }) => bot), options]);
  if (askedFor !== table && session.connected) {
    askedFor = table;
    const asked = session.call("GET", "/estimate").catch(() => null);
    asked.then((answer) => {
      if (askedFor === table) known = answer;
      redraw();
    });
  }
  return known;
}

/** Telling a player who is looking elsewhere that the table waits for them. */

/** @import { Session } from "./session.js" */
import { textOf } from "./dom.js";
import { announce } from "./notices.js";
import { tone } from "./sound.js";

const TITLE = document.title;
let wasWaitedOn = false;
let lastStatus = "";

/** @param {Session} session */
export function drawAttention({ shown, table }) {
  const waitedOn = shown.you !== null && shown.waiting_on.includes(shown.you);
  document.title = waitedOn ? `● Your turn · ${TITLE}` : TITLE;
  if (waitedOn && !wasWaitedOn) {
    tone(659, { seconds: 0.3, gain: 0.5 });
    tone(880, { at: 0.12, seconds: 0.5, gain: 0.5 });
    // Before the first tap, browsers refuse to buzz and log an error.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 60, 60]);
  }
  wasWaitedOn = waitedOn;
  const status = shown.status === "lobby" ? "" : textOf(table.status());
  if (status !== lastStatus && (waitedOn || shown.result)) announce(status);
  lastStatus = status;
}

/** Only pages on HTTPS or localhost may; elsewhere the TV's own setting decides. */
export function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}

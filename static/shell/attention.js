/** Telling a player who is looking elsewhere that the table waits for them. */

/** @import { LiveSession } from "./live.js" */
/** @import { GameEvent } from "./types.js" */
import { named } from "./controls.js";
import { say, textOf } from "./dom.js";
import { announce, toast } from "./notices.js";
import { tone } from "./sound.js";

const TITLE = document.title;
let wasWaitedOn = false;
let lastStatus = "";

/** @param {number[]} buzzes */
function chime(buzzes) {
  tone(659, { seconds: 0.3, gain: 0.5 });
  tone(880, { at: 0.12, seconds: 0.5, gain: 0.5 });
  // Before the first tap, browsers refuse to buzz and log an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzzes);
}

/** A TV rings for anyone, since it is heard across the room. @param {LiveSession} session @param {GameEvent[]} events */
export function heedPings({ latest, presence, tv }, events) {
  const ping = events.find(({ type }) => type === "pinged");
  if (!ping || !(tv || presence.held.includes(latest.seats[ping.seat].player))) return;
  chime([200, 100, 200, 100, 200]);
  toast(say`${named(ping.by)} is waiting for ${ping.seat === latest.you ? "you" : named(ping.name)}.`);
}

/** @param {LiveSession} session */
export function drawAttention({ shown, table, me }) {
  const waitedOn = shown.you !== null && shown.waiting_on.includes(shown.you) && !me?.stand_in;
  document.title = waitedOn ? `● Your turn · ${TITLE}` : TITLE;
  if (waitedOn && !wasWaitedOn) chime([60, 60, 60]);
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

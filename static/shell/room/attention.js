/** Tells a player who is looking elsewhere that the table waits for them. */

import { textOf } from "../core/dom.js";
import { t } from "../core/translate.js";
import { tone } from "../device/sound.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { GameEvent } from "../types.js" */
import { pingerOf } from "../table/room-log.js";
import { named } from "../ui/controls.js";
import { announce, toast } from "../ui/toasts.js";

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

/**
 * Rings when this player is pinged. A TV rings for anyone, since it is heard across the room.
 * @param {LiveSession} session @param {GameEvent[]} events
 */
export function ringForPings({ latest, presence, tv }, events) {
  const ping = events.find(({ type }) => type === "pinged");
  if (!ping || !(tv || presence.held.includes(latest.seats[ping.seat].player))) return;
  chime([200, 100, 200, 100, 200]);
  const player = pingerOf(ping.by);
  if (ping.seat === latest.you) toast(t("{player} is waiting for you.", { player }));
  else toast(t("{player} is waiting for {other}.", { player, other: named(ping.name) }));
}

/** @param {LiveSession} session */
export function drawAttention({ shown, table, me, awaitsYou }) {
  const waitedOn = awaitsYou && !me?.stand_in;
  document.title = waitedOn ? `● ${t("Your turn")} · ${TITLE}` : TITLE;
  if (waitedOn && !wasWaitedOn) chime([60, 60, 60]);
  wasWaitedOn = waitedOn;
  const status = shown.status === "lobby" ? "" : textOf(table.status());
  if (status !== lastStatus && (waitedOn || shown.result)) announce(status);
  lastStatus = status;
}

/** Keeps the screen on. Only pages on HTTPS or localhost may; elsewhere the TV's own setting decides. */
export function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}

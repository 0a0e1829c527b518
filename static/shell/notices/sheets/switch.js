/** Turns this device's notices on and off. */

import { showRefusal } from "../../linking/open.js";
import { callDevice } from "../../linking/this-device.js";
import { Refusal } from "../../net/api.js";
import { redraw } from "../../ui/redraw.js";
import { choose } from "../choice.js";
import { obstacle, subscribe, unsubscribe } from "../push.js";

/** Holds what came of the last try. @type {"unanswered" | "refused" | "no_service" | null} */
let failure = null;
export let isTurningOn = false;

export function trouble() {
  return obstacle() ?? failure;
}

/** Must be called in the tap itself, with nothing awaited first, or Safari does not ask. */
export async function turnOnPush() {
  const asking = Notification.requestPermission();
  [failure, isTurningOn] = [null, true];
  redraw();
  try {
    const answer = await asking;
    if (answer === "default") failure = "unanswered";
    if (answer !== "granted") return;
    await subscribe();
    choose("push");
  } catch (error) {
    if (!(error instanceof Refusal)) failure = "no_service";
    else if (error.code === "unknown_push_service") failure = "refused";
    else showRefusal(error);
  } finally {
    isTurningOn = false;
    redraw();
  }
}

export async function turnOnNtfy() {
  await callDevice("PUT", "/notices/ntfy").then(() => choose("ntfy"), showRefusal);
  redraw();
}

export async function turnOff() {
  await callDevice("DELETE", "/notices").then(() => {
    choose("off");
    // The server sends no more, whether or not the push service hears of it.
    unsubscribe().catch(() => {});
  }, showRefusal);
  redraw();
}

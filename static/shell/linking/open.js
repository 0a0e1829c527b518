/** Opens the sheets about devices. Few visits need them, so they are loaded only when asked for. */

import { t } from "../core/translate.js";
import { messageOf } from "../net/api.js";
import { toast } from "../ui/toasts.js";
import { introduceDevice } from "./this-device.js";

/** @param {unknown} error */
export function showRefusal(error) {
  toast(messageOf(error), "trouble");
}

/**
 * Waits for a sheet's script and for the device's state. If either fails, it says so and gives nothing.
 * @template Module @param {Promise<Module>} loading
 */
export async function withDevice(loading) {
  const [script, state] = await Promise.allSettled([loading, introduceDevice()]);
  if (state.status === "rejected") showRefusal(state.reason);
  else if (script.status === "rejected") toast(t("That could not be loaded. Reload the page."), "trouble");
  else return script.value;
}

/** Opens "Your devices", and settles when it closes. */
export async function openDevices() {
  await (await withDevice(import("./sheets/your-devices.js")))?.openYourDevices();
}

/**
 * Links this device with one that shows a code, and says whether it did.
 * @param {string} [code] Without it, the player is asked to type it.
 */
export async function linkThisDevice(code) {
  return Boolean(await (await withDevice(import("./sheets/accept.js")))?.acceptLink(code));
}

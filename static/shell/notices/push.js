/** Looks after the service worker and this browser's push subscription. Plain HTTP has neither. */

import { language } from "../core/language.js";
import { callDevice, device, isInstalled, isIos } from "../linking/this-device.js";
import { address } from "../net/api.js";

/** Says what keeps this browser from having push, as far as can be known without trying. */
export function obstacle() {
  if (!isSecureContext) return "plain_http";
  if (isIos && !isInstalled) return "not_installed";
  if (!["PushManager", "Notification"].every((name) => name in window) || !navigator.serviceWorker)
    return "no_push";
  return Notification.permission === "denied" ? "denied" : null;
}

export function hasNotices() {
  return Boolean(device.topic || (device.endpoint && !obstacle() && Notification.permission === "granted"));
}

/** Gives the worker's registration once it is active, or nothing where there can be no worker. */
export async function startWorker() {
  const registration = await navigator.serviceWorker?.register(
    address(`/service-worker.js?lang=${language}`),
  );
  const starting = registration?.active ? null : (registration?.installing ?? registration?.waiting);
  // `serviceWorker.ready` would wait for ever for one that fails to install.
  if (starting) {
    await new Promise((resolve) => {
      starting.onstatechange = () => ["activated", "redundant"].includes(starting.state) && resolve(null);
    });
  }
  return registration;
}

async function currentSubscription() {
  return (await startWorker())?.pushManager.getSubscription();
}

/** Says whether the server has this browser's subscription, and still has the key that it was made for. */
export async function isSubscribed() {
  const subscription = await currentSubscription();
  if (subscription?.endpoint !== device.endpoint) return false;
  const bytes = new Uint8Array(subscription.options.applicationServerKey ?? new ArrayBuffer(0));
  const key = btoa(String.fromCharCode(...bytes));
  return device.push_keys.includes(key.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
}

export async function unsubscribe() {
  await (await currentSubscription())?.unsubscribe();
}

/** Starts afresh, since a subscription that the server has dropped may be dead, or be for another key. */
export async function subscribe() {
  const { pushManager } = /** @type {ServiceWorkerRegistration} */ (await startWorker());
  await (await pushManager.getSubscription())?.unsubscribe();
  const [push_key] = device.push_keys;
  const options = { userVisibleOnly: true, applicationServerKey: push_key };
  const { endpoint, keys } = (await pushManager.subscribe(options)).toJSON();
  await callDevice("PUT", "/notices/push", { endpoint, keys, push_key });
}

/** Takes the notices that lead to this page off the screen. */
export async function clearOwnNotices() {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const notice of (await registration?.getNotifications?.()) ?? []) {
    if (notice.data?.url === location.origin + location.pathname) notice.close();
  }
}

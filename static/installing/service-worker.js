/**
 * Shows notices, and stands in for a page that cannot be reached. It keeps only the offline page, so it can
 * serve no old script and store no secret. The server serves it at its root, with the release filled in.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;

/** @param {string} path */
const under = (path) => new URL(path, registration.scope).href;

/** A page registers the worker with its language, so a change of language installs it anew. */
const LANGUAGE = new URL(location.href).searchParams.get("lang") ?? "";
const IN_LANGUAGE = { "Accept-Language": LANGUAGE };
/** Two servers under one host name share their caches. */
const OURS = `${registration.scope} `;
const CACHE = `${OURS}%RELEASE% ${LANGUAGE}`;
const OFFLINE_PAGE = under("offline");
const OFFLINE_PARTS = [
  "static/installing/offline.css",
  "static/installing/offline.js",
  "static/shell/mark.svg?offline",
].map(under);
/** A proxy answers with these while the server is down. */
const NO_SERVER = [502, 504];

async function keepOfflinePage() {
  const requests = [OFFLINE_PAGE, ...OFFLINE_PARTS].map((url) => new Request(url, { headers: IN_LANGUAGE }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  // A page is then asked for while the worker is still waking.
  await registration.navigationPreload.enable();
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/** @param {FetchEvent} event */
async function pageOrOffline({ request, preloadResponse }) {
  const answer = await preloadResponse.then((early) => early ?? fetch(request)).catch(() => Response.error());
  const isDown = answer.type === "error" || NO_SERVER.includes(answer.status);
  return (isDown && (await kept(OFFLINE_PAGE))) || answer;
}

/** @param {string} method @param {string} path @param {object} [body] */
async function call(method, path, body) {
  const answer = await fetch(under(`api${path}`), {
    method,
    headers: IN_LANGUAGE,
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(`${path} answered ${answer.status}`);
  return answer.json();
}

/** @param {PushEvent} event */
function showNotice({ data }) {
  const { title, body, path, tag, lang, dir } = data?.json() ?? {};
  const pictures = {
    icon: under("static/installing/icons/icon-192.png"),
    badge: under("static/installing/icons/badge-96.png"),
  };
  // Without `renotify`, one that replaces another would come in silence.
  const options = { body, tag, renotify: true, lang, dir, data: { url: under(path) }, ...pictures };
  return registration.showNotification(title, options);
}

async function countOnIcon() {
  /** @type {{ tables: { waits_for_you: boolean, has_offer: boolean }[] }} */
  const { tables } = await call("GET", "/tables");
  await navigator.setAppBadge?.(tables.filter((table) => table.waits_for_you || table.has_offer).length);
}

/** @param {string} url */
async function bringUp(url) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((each) => each.url.split(/[?#]/)[0] === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}

async function subscribeAgain() {
  const [push_key] = (await call("PUT", "/device", {})).push_keys;
  const { pushManager } = registration;
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: push_key });
  const { endpoint, keys } = subscription.toJSON();
  await call("PUT", "/device/notices/push", { endpoint, keys, push_key });
}

worker.addEventListener("install", (event) => {
  // A browser that can will fetch a table's scripts without asking the worker about each.
  const routing = /** @type {{ addRoutes?: (rule: object) => Promise<void> }} */ (event);
  routing.addRoutes?.({ condition: { urlPattern: "static/v-*" }, source: "network" });
  event.waitUntil(keepOfflinePage());
});
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate") event.respondWith(pageOrOffline(event));
  else if (OFFLINE_PARTS.includes(url)) event.respondWith(kept(url).then((part) => part ?? fetch(url)));
});
worker.addEventListener("push", (event) => {
  event.waitUntil(Promise.all([showNotice(event), countOnIcon().catch(() => {})]));
});
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data.url));
});
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

/**
 * Changes the page's language, and hands what is unfinished on to the page that replaces it. The server
 * remembers `?lang=` in a cookie. Loading this module makes every `nav.languages` on the page work.
 */

import { language } from "../core/language.js";

const CARRIED = "carried";

/** Holds what the page is in the middle of, as the #fragment that would take it up again. */
export const pendingFragment = new URLSearchParams();

/** @type {Map<string, () => unknown>} */
const toCarry = new Map();
const carried = takeCarried();
/** Without cookies, only the address can hold the choice. */
const isInAddress = new URLSearchParams(location.search).has("lang") && !keepsCookies();

/** @returns {Record<string, unknown>} */
function takeCarried() {
  try {
    const stored = sessionStorage.getItem(CARRIED);
    sessionStorage.removeItem(CARRIED);
    return JSON.parse(stored ?? "{}");
  } catch {
    return {};
  }
}

/** Tries one, since `navigator.cookieEnabled` stays true when a browser blocks one site's. */
function keepsCookies() {
  const keepFor = (/** @type {number} */ seconds) => {
    // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API
    document.cookie = `karavan_trial=1; max-age=${seconds}`;
  };
  keepFor(60);
  const isKept = document.cookie.includes("karavan_trial=");
  keepFor(0);
  return isKept;
}

/**
 * Keeps plain data through a change of language, and returns what the page before this one kept.
 * @template T @param {string} name @param {() => T} read
 */
export function carry(name, read) {
  toCarry.set(name, read);
  return /** @type {T | undefined} */ (carried[name]);
}

/** Returns the address of this page in a language. @param {string} code */
export function addressIn(code) {
  const url = new URL(location.href);
  url.searchParams.set("lang", code);
  return url;
}

/** Returns an address that opens in this page's language, even with no cookies. @param {string} href */
export function inThisLanguage(href) {
  const url = new URL(href, location.href);
  if (isInAddress && url.origin === location.origin) url.searchParams.set("lang", language);
  return url.href;
}

/** @param {string} code */
function changeTo(code) {
  const unfinished = Object.fromEntries([...toCarry].map(([name, read]) => [name, read()]));
  try {
    sessionStorage.setItem(CARRIED, JSON.stringify(unfinished));
  } catch {
    // Storage can be switched off; the language still changes.
  }
  const url = addressIn(code);
  url.hash ||= String(pendingFragment);
  location.replace(url);
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement)) return;
  if (!link.closest("nav.languages")) {
    if (isInAddress) link.href = inThisLanguage(link.href);
  } else if (!(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    changeTo(link.hreflang);
  }
});

// A link that is copied from the address bar must not force this language on a friend.
const here = new URL(location.href);
if (here.searchParams.has("lang") && !isInAddress) {
  here.searchParams.delete("lang");
  history.replaceState(history.state, "", here);
}

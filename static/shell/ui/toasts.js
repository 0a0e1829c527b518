/** Shows short messages on screen, and announces them to screen readers. */

/** @import { Child } from "../core/dom.js" */
import { h, render, textOf } from "../core/dom.js";
import { t } from "../core/translate.js";
import { frontSheet } from "./front-sheet.js";

const TOAST_MS = 5000;
const KEPT_BUBBLES = 2;
const KEPT_ANNOUNCEMENTS = 30;

const notices = document.body.appendChild(document.createElement("div"));
notices.className = "notices";
render(notices, [
  h("div.link-state", { role: "status" }),
  h("div.toasts", { role: "alert" }),
  h("div.bubbles", { "aria-hidden": true }),
  // Translators: Names the part of the page from which a screen reader reads the news.
  h("div.unseen", { role: "log", "aria-live": "polite", "aria-label": t("Announcements") }),
]);
const [linkState, toasts, bubbles, announcements] = notices.children;

/** Moves the notices into the front dialog, since a modal one hides and silences the rest of the page. */
export function moveNoticesToFront() {
  (frontSheet() ?? document.body).append(notices);
}

/** @param {Child} words @param {"news" | "trouble"} [kind] */
export function toast(words, kind = "news") {
  const element = document.createElement("p");
  element.className = `toast ${kind}`;
  render(element, h("span", words));
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** Shows a speech bubble for something said at the table. @param {Child} words */
export function bubble(words) {
  const element = bubbles.appendChild(document.createElement("p"));
  render(element, h("span", words));
  if (bubbles.childElementCount > KEPT_BUBBLES) bubbles.firstElementChild?.remove();
  setTimeout(() => element.remove(), TOAST_MS);
}

export function clearNotices() {
  for (const part of [toasts, bubbles, announcements]) part.replaceChildren();
}

/** @param {Child} words */
export function announce(words) {
  announcements.appendChild(document.createElement("p")).textContent = textOf(words);
  if (announcements.childElementCount > KEPT_ANNOUNCEMENTS) announcements.firstElementChild?.remove();
}

/** Shows the state of the connection, which stays up until it is replaced. @param {Child} words */
export function showLinkState(words) {
  render(linkState, words && h("p.toast.trouble", words));
}

/** Handles the keys and taps that belong to the whole table. */

import { preferences } from "../device/preferences.js";
/** @import { Session } from "../table/session.js" */
import { isSheetOpen } from "../ui/dialogs.js";

/** @param {Session} session */
export function listenForInput(session) {
  addEventListener("keydown", (event) => {
    // Held down, Enter would press the next Roll too.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (isSheetOpen() || !session.ready || session.shown.status === "lobby" || session.isCovered) return;
    if (event.key === "Escape") return session.playback.skip();
    const action = isShortcut(event) && session.table.shortcut(latinKey(event));
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
  // On the click, so that the tap which skips cannot land on a button that the skip brings up.
  addEventListener("click", (event) => {
    const onControl = event.target instanceof Element && event.target.closest("dialog, button, a, input");
    if (!onControl && event.detail < 2) session.playback.skip();
  });
}

/** @param {KeyboardEvent} event */
function isShortcut({ target, key, ctrlKey, metaKey, altKey }) {
  if (!preferences.shortcuts || ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
  if (target.closest("input, select, textarea")) return false;
  // Space and Enter on a button mean that button.
  return !([" ", "Enter"].includes(key) && target.closest("button, a, summary"));
}

/**
 * Returns the Latin letter or digit that a key stands for. A key that types another script goes by its place,
 * where such keyboards print the Latin letter too. So does the row of digits, which on AZERTY types signs.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code, shiftKey }) {
  const [, letter, digit] = /^(?:Key([A-Z])|Digit(\d))$/.exec(code) ?? [];
  const ofAnotherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  if (letter && ofAnotherScript) return letter.toLowerCase();
  return digit && !shiftKey && !/^[a-z\d]$/i.test(key) ? digit : key.toLowerCase();
}

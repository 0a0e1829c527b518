/** Keys and taps that belong to the whole table. */

/** @import { LiveSession } from "./live.js" */
import { isSheetOpen } from "./dialogs.js";
import { preferences } from "./preferences.js";

/** @param {LiveSession} session */
export function listenForInput(session) {
  addEventListener("keydown", (event) => {
    // Held down, Enter would press the next Roll too.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (isSheetOpen() || !session.ready || session.shown.status === "lobby" || session.isCovered) return;
    if (event.key === "Escape") return session.playback.skip();
    const action = isShortcut(event) && session.table.shortcut(event.key.toLowerCase());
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

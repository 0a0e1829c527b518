/** Remembers what the player has said about notices in this browser. */

const KEY = "karavan_notices";

/** "off" is also a "not now". It is null until they have said. @type {string | null} */
export let choice = null;

try {
  choice = localStorage.getItem(KEY);
} catch {
  // Storage can be switched off; a choice then lasts for this visit.
}

/** @param {"push" | "ntfy" | "off"} chosen */
export function choose(chosen) {
  choice = chosen;
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // As above.
  }
}

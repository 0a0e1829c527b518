/** What this browser remembers between visits. */

const KEY = "karavan";

export const preferences = {
  name: "",
  /** Null until chosen, so that a TV at the table can decide it. @type {boolean | null} */
  muted: null,
  largeText: false,
  shortcuts: true,
  /** @type {"normal" | "brisk" | "off"} */
  animations: "normal",
  /** For each hint, the occasion on which it was first shown. @type {Record<string, string>} */
  hints: {},
};

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  document.documentElement.classList.toggle("large-text", preferences.largeText);
  document.documentElement.classList.toggle("still", preferences.animations === "off");
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // Storage can be switched off; the choice then lasts for this visit.
  }
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

prefer(stored());

/** What this browser remembers between visits. */

const KEY = "karavan";
const KEPT_COMMITMENTS = 100;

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
  /** The best solo score in each game. @type {Record<string, number>} */
  bests: {},
  /** By room, as this browser saw it before the end. @type {Record<string, string>} */
  commitments: {},
};

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  document.documentElement.classList.toggle("large-text", preferences.largeText);
  document.documentElement.classList.toggle("still", preferences.animations === "off");
  try {
    // Only the changes, so as not to undo what another tab has chosen.
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Storage can be switched off; the choice then lasts for this visit.
  }
}

/** @param {string} code @param {string} commitment */
export function rememberCommitment(code, commitment) {
  if (preferences.commitments[code]) return;
  const known = Object.entries(stored().commitments ?? {}).slice(1 - KEPT_COMMITMENTS);
  prefer({ commitments: Object.fromEntries([...known, [code, commitment]]) });
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

prefer(stored());

/** Stores what this browser remembers between visits. */

/** @import { Json } from "../types.js" */

const KEY = "karavan";
const KEPT_ROOMS = 100;

export const preferences = {
  name: "",
  /** This is null until chosen, so that a TV at the table can decide it. @type {boolean | null} */
  muted: null,
  readAloud: false,
  largeText: false,
  shortcuts: true,
  /** @type {"normal" | "brisk" | "off"} */
  animations: "normal",
  /**
   * Records, by each automation's id, whether the player wants this device to do it for them.
   * @type {Record<string, boolean>}
   */
  automations: {},
  /** Records the occasion on which each hint was first shown. @type {Record<string, string>} */
  hints: {},
  /** Records the best solo score in each game. @type {Record<string, number>} */
  bests: {},
  /** Records each room's commitment, as this browser saw it before the end. @type {Record<string, string>} */
  commitments: {},
  /**
   * Records for each room the `seq` up to which this browser has had the chance to read the chat.
   * @type {Record<string, number>}
   */
  chatRead: {},
  /** Records for each room over days the last `seq` that this browser showed, and when. @type {Record<string, Json>} */
  seen: {},
  /** Records for each room this browser's open request for a seat. @type {Record<string, Json | null>} */
  requests: {},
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

/** @param {string} id One of a table's `automations`. */
export function isAutomatic(id) {
  return preferences.automations[id] ?? true;
}

/** Names the hint that records that this device has met a game. @param {string} game Its id. */
export function introductionHint(game) {
  return `introduction ${game}`;
}

/** @param {string} code @param {string} commitment */
export function rememberCommitment(code, commitment) {
  if (!preferences.commitments[code]) rememberForRoom("commitments", code, commitment);
}

/**
 * Stores a value for one room, and forgets the oldest rooms.
 * @param {"commitments" | "chatRead" | "seen" | "requests"} what
 * @param {string} code @param {string | number | Json | null} value
 */
export function rememberForRoom(what, code, value) {
  const known = Object.entries(stored()[what] ?? {}).slice(1 - KEPT_ROOMS);
  prefer({ [what]: Object.fromEntries([...known, [code, value]]) });
}

/**
 * Reads a room's value afresh, since another tab may have changed it.
 * @param {"seen" | "requests"} what @param {string} code @returns {Json | undefined}
 */
export function rememberedForRoom(what, code) {
  return (stored()[what] ?? preferences[what])[code] ?? undefined;
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

prefer(stored());

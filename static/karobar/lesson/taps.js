/** Lists, for each task of app/lessons/karobar.py, the controls that do it, in the order of tapping. */

/** @import { Tap } from "../../shell/types.js" */

/** Selects a button by its icon, which is the same in every language. @param {string} place @param {string} name */
const withIcon = (place, name) => `${place} use[href$="#${name}"]`;

const ROLL = [withIcon(".options", "dice")];
const END_TURN = [withIcon(".options", "check")];
const TOP_PRESET = ".presets > :last-child";

/** @type {Record<string, Tap[]>} */
export const TAPS = {
  roll: ROLL,
  buy: [withIcon(".options", "rupee")],
  circuit: END_TURN,
  bid: [TOP_PRESET, [".bid .primary", `${TOP_PRESET}[aria-pressed="true"]`]],
  deal: [withIcon(".tools", "deal"), ".offer .answers .primary"],
  loan: [withIcon(".tools", "bank"), withIcon(".bank-sheet .button", "bank")],
  build: [withIcon(".tools", "deed"), '.deed-row[data-deed="18"] .primary'],
  "last-roll": ROLL,
  nudge: [withIcon(".options", "nudge-back")],
  headline: END_TURN,
};

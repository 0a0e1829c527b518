/** Lists, for each task of app/lessons/karobar.py, the controls that do it, in the order of tapping. */

/** @import { Tap } from "../../shell/types.js" */

/** Selects a button by its icon, which is the same in every language. @param {string} place @param {string} name */
const withIcon = (place, name) => `${place} use[href$="#${name}"]`;

const ROLL = [withIcon(".options", "dice")];
const END_TURN = [withIcon(".options", "check")];
const BUILD = [".options .primary"];
const GOOD_BID = ".presets > :nth-child(2)";

/** @type {Record<string, Tap[]>} */
export const TAPS = {
  goal: ROLL,
  buy: [withIcon(".options", "rupee")],
  circuit: END_TURN,
  bid: [GOOD_BID, [".bid .primary", `${GOOD_BID}[aria-pressed="true"]`]],
  deal: [withIcon(".tools", "deal"), ".offer .answers .primary"],
  loan: [withIcon(".tools", "bank"), withIcon(".bank-sheet .button", "bank")],
  "last-roll": ROLL,
  nudge: [withIcon(".options", "nudge-back")],
  "shop-1": BUILD,
  "shop-2": BUILD,
  "shop-3": BUILD,
  "block-1": BUILD,
  "block-2": BUILD,
  "block-3": BUILD,
  tower: BUILD,
  wait: END_TURN,
};

/** Exports all that a game's story needs from the story and fair-play pages. */

export { bar } from "./charts.js";
export { firstPlayer } from "./fair/first-player.js";
export { episode } from "./page.js";
export { raceChart } from "./story/race.js";
export { firstFew, greatest, leadWords, Teller, times } from "./story/teller.js";

/** @typedef {import("./fair/audit.js").Use} Use */
/** @typedef {import("./fair/audit.js").Uses} Uses */
/** @typedef {import("./story/teller.js").Tale} Tale */

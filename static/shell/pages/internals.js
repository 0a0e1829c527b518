/** No page loads this. Tests and benchmarks reach through it the very modules that a built page runs. */

export { h, render } from "../core/dom.js";
export { tone } from "../device/sound.js";
export { allTerms, setGlossary } from "../help/glossary.js";
export { withTerms } from "../help/marking.js";
export { toggleMeaning } from "../help/meaning.js";
export { loadGame } from "../table/load-game.js";
export { Playback } from "../table/playback.js";
export { Session } from "../table/session.js";

/** Starts the manual's page, /rules/{game}. */

import { render } from "../core/dom.js";
import "../device/language-choice.js";
import { manual } from "../manual/manual.js";
import { loadGame } from "../table/load-game.js";

const { info, game } = await loadGame();
render(/** @type {Element} */ (document.getElementById("screen")), manual(game.chapters(info), "h2"));

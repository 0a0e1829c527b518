/** /rules/{game}. */

import { render } from "../dom.js";
import { loadGame } from "../games.js";
import { manual } from "../manual.js";

const { info, game } = await loadGame();
render(/** @type {Element} */ (document.getElementById("screen")), manual(game.chapters(info), "h2"));

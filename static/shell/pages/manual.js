/** Starts the manual's page, /rules/{game}. */

import { render } from "../core/dom.js";
import { manual } from "../manual/manual.js";
import { loadGame } from "../table/load-game.js";

const root = /** @type {Element} */ (document.getElementById("screen"));
loadGame().then(({ info, game }) => render(root, manual(game.chapters(info), "h2")));

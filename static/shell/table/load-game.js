/** @import { GameInfo, GameModule } from "../types.js" */
import { importScript, stylesReady } from "../core/code.js";
import { language } from "../core/language.js";
import { request } from "../net/api.js";

/** Loads the fixed data and the browser code of the game that this page is for. */
export async function loadGame() {
  const id = document.body.dataset.game;
  const [info, game] = await Promise.all([
    request("GET", `/games/${id}?lang=${language}`),
    importScript(`${id}/game.js`),
    stylesReady,
  ]);
  return { info: /** @type {GameInfo} */ (info), game: /** @type {GameModule} */ (game) };
}

/** Starts the lesson's page, /learn/{game}. */

import { importScript } from "../shell/core/code.js";
import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { listenForInput } from "../shell/live/input.js";
import { loadGame } from "../shell/table/load-game.js";
import { brand } from "../shell/ui/controls.js";
import { repeatInSheets } from "../shell/ui/dialogs.js";
import { mount } from "../shell/ui/redraw.js";
import { showLinkState } from "../shell/ui/toasts.js";
import { coachInSheet } from "./coach.js";
import { watchLobby } from "./leaving.js";
import { keepPointing } from "./pointer.js";
import { LessonSession } from "./session.js";

const root = /** @type {Element} */ (document.getElementById("screen"));

async function start() {
  const [{ info, game }, { TAPS }] = await Promise.all([
    loadGame(),
    importScript(`${document.body.dataset.game}/lesson/taps.js`),
  ]);
  const session = new LessonSession(info, game);
  await session.resume();
  listenForInput(session);
  repeatInSheets(() => coachInSheet(session));
  keepPointing(() => {
    const { task, isBusy } = session;
    if (!task || isBusy) return [];
    return task.ask ? (TAPS[task.id] ?? []) : [".coach .go-on"];
  });
  mount(root, () => [session.table.draw()]);
  watchLobby();
}

mount(root, () => h("main.refusal", brand(), h("p", t("Setting the table…"))));
start().catch((error) => {
  mount(root, () => h("main.refusal", brand()));
  showLinkState(t("The table could not be loaded. Reload the page."));
  throw error;
});

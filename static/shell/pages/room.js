/** /r/{code} and /r/{code}/tv. */

import { keepAwake } from "../attention.js";
import { repeatInSheets } from "../dialogs.js";
import { h } from "../dom.js";
import { loadGame } from "../games.js";
import { listenForInput } from "../input.js";
import { lobby } from "../lobby.js";
import { showLinkState } from "../notices.js";
import { mount } from "../screen.js";
import { Session } from "../session.js";

const { code = "", tv } = document.body.dataset;
const { info, game } = await loadGame().catch((error) => {
  showLinkState("The table could not be loaded. Reload the page.");
  throw error;
});
const session = new Session(code, tv !== undefined, info, game);

document.documentElement.classList.toggle("tv", session.tv);
if (session.tv) keepAwake();
listenForInput(session);
repeatInSheets(() => {
  const { status, you, waiting_on } = session.shown;
  const yours = you !== null && waiting_on.includes(you);
  return status === "playing" && h("p.table-line", { class: { yours } }, session.table.status());
});
mount(/** @type {Element} */ (document.getElementById("screen")), () => {
  if (!session.ready) return h("main.refusal", h("p", "Setting the table…"));
  return session.shown.status === "lobby" ? lobby(session) : [session.table.draw()];
});
session.connection.open();

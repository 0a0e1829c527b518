/** /r/{code} and /r/{code}/tv. */

import { address, randomHex } from "../api.js";
import { keepAwake } from "../attention.js";
import { clock } from "../company/clock.js";
import { repeatInSheets } from "../dialogs.js";
import { h } from "../dom.js";
import { loadGame } from "../games.js";
import { listenForInput } from "../input.js";
import { LiveSession } from "../live.js";
import { lobby } from "../lobby.js";
import { showLinkState } from "../notices.js";
import { mount } from "../screen.js";

const VISITOR_SECONDS = 90 * 24 * 60 * 60;

const { code = "", tv } = document.body.dataset;
const { info, game } = await loadGame().catch((error) => {
  showLinkState("The table could not be loaded. Reload the page.");
  throw error;
});
const session = new LiveSession(code, tv !== undefined, info, game);

/** How a locked room knows the browsers that it has let in. */
function introduceBrowser() {
  const known = /(?:^|; )karavan_visitor=(\w+)/.exec(document.cookie)?.[1];
  const path = address("/");
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API
  document.cookie = `karavan_visitor=${known ?? randomHex(16)}; path=${path}; max-age=${VISITOR_SECONDS}; samesite=lax`;
}

/** What follows the # is for this page once, and should not be bookmarked or passed on. */
function followFragment() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  const key = fragment.get("move");
  if (key && !session.tv) session.door.offerSeat(key);
  if (fragment.has("start")) session.evening.startSoon();
}

function screen() {
  if (session.door.refusal) return session.door.draw();
  // Presence says whether this device is shared, and so whether anything may be shown yet.
  if (!session.ready || !session.online) return h("main.refusal", h("p", "Setting the table…"));
  if (session.curtain.isDown) return session.curtain.draw();
  return session.shown.status === "lobby" ? lobby(session) : [session.table.draw()];
}

document.documentElement.classList.toggle("tv", session.tv);
if (session.tv) keepAwake();
listenForInput(session);
repeatInSheets(() => {
  const { status, you, waiting_on } = session.shown;
  if (status !== "playing" || session.curtain.isDown) return null;
  const yours = you !== null && waiting_on.includes(you);
  return h("p.table-line", { class: { yours } }, clock(session), session.table.status());
});
mount(/** @type {Element} */ (document.getElementById("screen")), screen);
introduceBrowser();
addEventListener("hashchange", followFragment);
followFragment();
session.connection.open();

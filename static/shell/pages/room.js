/** Starts the room's page, /r/{code} or /r/{code}/tv. */

import { h } from "../core/dom.js";
import { t } from "../core/translate.js";
import { listenForInput } from "../live/input.js";
import { LiveSession } from "../live/live-session.js";
import { reloadWhenUpgraded } from "../live/upgrade.js";
import { address, randomHex } from "../net/api.js";
import { openSocket } from "../net/connection.js";
import { keepAwake } from "../room/attention.js";
import { clock } from "../room/clock.js";
import { lobby } from "../room/lobby.js";
import { endEarlyJoin, isEarlyJoinShown } from "../seats/early-join.js";
import { loadGame } from "../table/load-game.js";
import { brand } from "../ui/controls.js";
import { repeatInSheets } from "../ui/dialogs.js";
import { mount } from "../ui/redraw.js";
import { followRemote } from "../ui/remote.js";
import { showLinkState } from "../ui/toasts.js";

const VISITOR_SECONDS = 90 * 24 * 60 * 60;

const root = /** @type {Element} */ (document.getElementById("screen"));
const { code = "", tv } = document.body.dataset;

/** Sets the cookie by which a locked room knows the browsers that it has let in. */
function introduceBrowser() {
  const known = /(?:^|; )karavan_visitor=(\w+)/.exec(document.cookie)?.[1];
  const path = address("/");
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API
  document.cookie = `karavan_visitor=${known ?? randomHex(16)}; path=${path}; max-age=${VISITOR_SECONDS}; samesite=lax`;
}

/**
 * Acts on what follows the #, and removes it, since it should not be bookmarked or passed on.
 * @param {LiveSession} session
 */
function followFragment(session) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  const key = fragment.get("move");
  if (key && !session.tv) session.join.offerSeat(key);
  if (fragment.has("start")) session.rematch.startSoon();
  if (fragment.has("join")) session.join.reopenSoon();
}

/** @param {LiveSession} session */
function screen(session) {
  // Presence says whether this device is shared, and so whether anything may be shown yet.
  const isWaiting = !session.join.refusal && !(session.ready && session.online);
  if (isEarlyJoinShown()) {
    if (isWaiting) return null;
    // Once this screen is in the page.
    queueMicrotask(() => endEarlyJoin(root));
  }
  if (session.join.refusal) return session.join.draw();
  if (isWaiting) return h("main.refusal", brand(), h("p", t("Setting the table…")));
  if (session.curtain.isDown) return session.curtain.draw();
  return session.shown.status === "lobby" ? lobby(session) : [session.table.draw()];
}

/** @param {LiveSession} session @param {WebSocket} socket */
function start(session, socket) {
  document.documentElement.classList.toggle("tv", session.tv);
  if (session.tv) {
    keepAwake();
    followRemote();
  }
  listenForInput(session);
  reloadWhenUpgraded(session);
  repeatInSheets(() => {
    if (session.shown.status !== "playing" || session.curtain.isDown) return null;
    const yours = session.awaitsYou;
    return h("p.table-line", { class: { yours } }, clock(session), session.table.status());
  });
  mount(root, () => screen(session));
  addEventListener("hashchange", () => followFragment(session));
  followFragment(session);
  session.connection.start(socket);
  document.body.append(/** @type {HTMLTemplateElement} */ (document.getElementById("drawings")).content);
}

introduceBrowser();
// Its handshake is a round trip, which can pass while the game loads.
const firstSocket = openSocket(code);
loadGame().then(
  ({ info, game }) => start(new LiveSession(code, tv !== undefined, info, game), firstSocket),
  (error) => {
    firstSocket.close();
    // An installed app has no Back button, so every screen has a way home.
    mount(root, () => h("main.refusal", brand()));
    endEarlyJoin(root);
    showLinkState(t("The table could not be loaded. Reload the page."));
    throw error;
  },
);

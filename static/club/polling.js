/** Keeps a page up to date with its club, follows a replaced link, and says when neither can be done. */

/** @import { Child } from "../shell/core/dom.js" */
/** @import { GameInfo, Json } from "../shell/types.js" */
import { h } from "../shell/core/dom.js";
import { t, tc } from "../shell/core/translate.js";
import { address, messageOf, Refusal, request } from "../shell/net/api.js";
import { brand, icon } from "../shell/ui/controls.js";
import { closeSheets } from "../shell/ui/dialogs.js";
import { mount, redraw } from "../shell/ui/redraw.js";
import { showLinkState } from "../shell/ui/toasts.js";
import { club, games, moveTo } from "./state.js";

const POLL_MS = 3000;
const PATIENCE_MS = 8000;

let isGone = false;
let timer = 0;

/** @param {Child} [words] */
function showTrouble(words = t("Offline. Reconnecting…")) {
  showLinkState([icon("offline"), words]);
}

/** Only a member's device can learn the new link. */
async function followLink() {
  const { clubs } = await request("GET", "/clubs");
  const found = clubs.find((/** @type {Json} */ { id }) => id === club.id);
  if (found) return moveTo(found.key);
  isGone = true;
  closeSheets();
  redraw();
}

/** @param {() => Promise<unknown>} fetchClub */
async function look(fetchClub) {
  if (!Object.keys(games).length)
    for (const game of /** @type {GameInfo[]} */ (await request("GET", "/games"))) games[game.id] = game;
  await fetchClub().catch((error) => {
    if (error.code !== "unknown_club") throw error;
    return followLink();
  });
}

function gone() {
  return h(
    "main.refusal",
    brand(),
    h(
      "div.paper.panel",
      { role: "alert" },
      h("h1", t("This link no longer works")),
      h("p", t("The club has a new link, or has been deleted. Ask one of its members.")),
      h("a.button", { href: address("/") }, tc("page", "Home")),
    ),
  );
}

/**
 * Shows the club, and fetches it every few seconds while the page can be seen.
 * @param {() => Promise<unknown>} fetchClub @param {() => Child} draw
 */
export function showClub(fetchClub, draw) {
  const poll = async () => {
    clearTimeout(timer);
    if (document.hidden || isGone) return;
    // A request can hang for minutes on a network that has gone.
    timer = setTimeout(() => {
      poll();
      showTrouble();
    }, PATIENCE_MS);
    try {
      await look(fetchClub);
      showLinkState(null);
    } catch (error) {
      showTrouble(error instanceof Refusal && error.code === "unreachable" ? undefined : messageOf(error));
    }
    clearTimeout(timer);
    timer = setTimeout(poll, POLL_MS);
  };
  mount(/** @type {Element} */ (document.getElementById("screen")), () => {
    if (isGone) return gone();
    if (!club.version) return h("main.refusal", brand(), h("p", t("Opening the club…")));
    document.title = `${club.name} · Karavan`;
    return draw();
  });
  document.addEventListener("visibilitychange", poll);
  for (const type of ["online", "offline"]) addEventListener(type, poll);
  poll();
}

/** Draws the screen that stays on a TV. It has all that the show had, the evening's tally and the story's QR code. */

/** @import { Child } from "../shell/core/dom.js" */
/** @import { LiveSession } from "../shell/live/live-session.js" */
/** @import { Cast } from "./cast.js" */
import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { address } from "../shell/net/api.js";
import { link } from "../shell/table/invite.js";
import { race, turningPoint } from "./race.js";
import { standings } from "./standings.js";

/** Shows no code that a phone could not follow. @param {LiveSession} session */
function storySign(session) {
  if (!link(session)?.reachable) return null;
  // The address is there only so that a new one fetches a new picture.
  const query = new URLSearchParams({ page: "story", of: session.latest.address ?? "" });
  // Translators: Beside a QR code, which leads to the page that tells how the game went.
  const words = t("Scan for the story of this game");
  const src = address(`/api/rooms/${session.code}/qr.svg?${query}`);
  return h("div.story-sign", h("img", { src, alt: words }), h("p", { "aria-hidden": true }, words));
}

/** @param {LiveSession} session @param {Cast} cast @param {Child} buttons */
export function lastScreen(session, cast, buttons) {
  return h(
    "section.act.last",
    { key: "last", class: { shared: cast.result.winners.length > 1, crowded: cast.ranking.length > 4 } },
    h("h1", cast.headline()),
    h("div.result.paper.panel", { style: { "--rows": cast.ranking.length } }, standings(cast)),
    h("div.looking-back", race(cast, {}), turningPoint(cast)),
    h("div.onward", storySign(session), session.rematch.tally()),
    h("div.endings", buttons),
  );
}

/** Starts a club's page, /c/{key}. */

import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { address, messageOf } from "../../shell/net/api.js";
import { checkIn } from "../../shell/notices/open.js";
import { brand, button, icon, iconButton, named } from "../../shell/ui/controls.js";
import { languagePicker } from "../../shell/ui/language-picker.js";
import { pieceOf } from "../parts.js";
import { showClub } from "../polling.js";
import { champions } from "../season/champions.js";
import { seasonChart } from "../season/chart.js";
import { headToHead } from "../season/head-to-head.js";
import { pastGames } from "../season/past-games.js";
import { records } from "../season/records.js";
import { refreshResults, summary } from "../season/results.js";
import { standings } from "../season/standings.js";
import { openOrganising } from "../sheets/organising.js";
import { openOwnSheet } from "../sheets/own.js";
import { requestSlip } from "../sheets/request.js";
import { club, isOrganiser, news, presentMembers, update } from "../state.js";
import { invitationToJoin, offerReturn } from "../tonight/joining.js";
import { invitationToShare, openSharing } from "../tonight/sharing.js";
import { tonight } from "../tonight/tonight.js";

/** The standings are not there yet when the browser looks for them. */
let wantsStandings = location.hash === "#standings";
/**
 * Is true if no table was open on arrival. It is settled once, so that the form never moves while it is
 * filled in.
 * @type {boolean | undefined}
 */
let cameToJoin;

function header() {
  const [own] = club.you;
  const label = t("Your membership");
  const props = { type: "button", "aria-label": label, title: label, onclick: openOwnSheet };
  return h(
    "header",
    brand(),
    h("h1.nameplate", named(club.name)),
    h("a.button.to-tv", { href: address(`/c/${club.key}/tv`) }, icon("tv"), t("Show on this TV")),
    iconButton("share", t("Invite your friends"), openSharing),
    own && h("button.button.round.own", props, pieceOf(own.id)),
  );
}

function footer() {
  if (!club.you.length) return null;
  return h(
    "footer",
    isOrganiser() && button(t("Organise the club"), { icon: "sliders", press: openOrganising }),
    languagePicker(),
  );
}

function screen() {
  const { answer } = summary;
  const isMember = club.you.length > 0;
  const joining = !isMember && [invitationToJoin(), languagePicker()];
  cameToJoin ??= !club.tables.length;
  const isNew = isMember && (!club.games || presentMembers().length < 2);
  return h(
    "main.clubhouse",
    { tabindex: -1, "data-keeps-focus": true },
    header(),
    h(
      "div.front-room",
      cameToJoin && joining,
      tonight(),
      isOrganiser() && club.request && h("div.paper.panel.request", requestSlip()),
      !cameToJoin && joining,
      isNew && invitationToShare(),
    ),
    standings(answer),
    answer && h("div.club-book", seasonChart(answer), headToHead(answer), records(answer), champions()),
    pastGames(),
    footer(),
  );
}

/** Acts on what follows the #, and removes it, since it should not be bookmarked or passed on. */
function followFragment() {
  const key = new URLSearchParams(location.hash.slice(1)).get("member");
  history.replaceState(null, "", location.pathname + location.search);
  if (key) offerReturn(key);
}

news.addEventListener("change", async () => {
  if (club.you.length) checkIn();
  // The next poll tries again, and says if the server cannot be reached.
  await refreshResults().catch(messageOf);
  if (wantsStandings) document.getElementById("standings")?.scrollIntoView();
  wantsStandings = false;
});
showClub(() => update("PUT", "/here"), screen);
addEventListener("hashchange", followFragment);
followFragment();

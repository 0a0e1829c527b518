/** Starts a club's page for a TV, /c/{key}/tv. */

/** @import { ClubTable } from "../../shell/clubs/types.js" */
import { h } from "../../shell/core/dom.js";
import { t, tn } from "../../shell/core/translate.js";
import { address, messageOf } from "../../shell/net/api.js";
import { keepAwake } from "../../shell/room/attention.js";
import { brand, named } from "../../shell/ui/controls.js";
import { languagePicker } from "../../shell/ui/language-picker.js";
import { section } from "../parts.js";
import { showClub } from "../polling.js";
import { summary } from "../season/results.js";
import { emptyBoard, ruleInShort, standingsTable } from "../season/standings.js";
import { club, news, presentMembers, update } from "../state.js";
import { company } from "../tonight/here.js";
import { clubQr, unreachableWarning } from "../tonight/sharing.js";
import { tableFace } from "../tonight/table-card.js";
import { follow, liveTables, nextTable, noteFollowing, steer } from "../tv/following.js";
import { seasonText } from "../words.js";

/** Nobody scrolls a TV, so each list stops at what fits. */
const MOST = { standings: 10, standingsAboveRule: 8, tables: 3, here: 12, hereBesideTables: 9 };

/** @param {number} count */
function more(count) {
  // Translators: Ends a list of people or tables that is too long to show.
  return count > 0 && h("p.note", tn("and {count} more", "and {count} more", count));
}

function tables() {
  const live = liveTables();
  const all = [...live, ...club.tables.filter((table) => !table.locked && !live.includes(table))];
  if (!all.length) return h("p.no-table", t("Open a table on your phone, and this screen follows."));
  const card = (/** @type {ClubTable} */ table) => {
    const props = {
      key: table.code,
      href: address(`/r/${table.code}/tv`),
      onclick: () => noteFollowing(table),
    };
    return h("a.club-table.paper", { ...props, class: { next: table === nextTable() } }, tableFace(table));
  };
  return [
    nextTable() && h("p", { role: "status" }, t("Choose with the remote, or wait for the lit table.")),
    h("div.club-tables", all.slice(0, MOST.tables).map(card)),
    !nextTable() && more(all.length - MOST.tables),
  ];
}

function whoIsHere() {
  const seated = new Set(club.tables.flatMap(({ seats }) => seats.map(({ member }) => member)));
  // The tables name those who are seated, so they are the first to be left out.
  const here = presentMembers()
    .filter((member) => member.here)
    .sort((one, other) => Number(seated.has(one.id)) - Number(seated.has(other.id)));
  const most = club.tables.length ? MOST.hereBesideTables : MOST.here;
  return (
    here.length > 0 &&
    h("div.here", h("h3.eyebrow", t("Here now")), company(here.slice(0, most)), more(here.length - most))
  );
}

function screen() {
  const rows = summary.answer?.overall;
  const board = rows?.length
    ? [standingsTable(rows.slice(0, MOST.standings)), more(rows.length - MOST.standings)]
    : rows && emptyBoard();
  const rule =
    rows && rows.length > 0 && rows.length <= MOST.standingsAboveRule && h("p.note.rule", ruleInShort());
  const link = h("p.address", { translate: "no", dir: "ltr" }, club.url.replace(/^https?:\/\//, ""));
  return h(
    "main.clubhouse.on-tv",
    h("header", brand(), h("h1.nameplate", named(club.name)), languagePicker()),
    section(".honours", "standings", t("Standings"), h("p.season", seasonText(club.season)), board, rule),
    section(".tonight.baize.panel", "tonight", t("Tonight"), tables(), whoIsHere()),
    h(
      "div.join-sign.paper.panel",
      clubQr(),
      h("div", h("h2", t("Join on your phone")), link, unreachableWarning()),
    ),
  );
}

document.documentElement.classList.add("tv");
keepAwake();
addEventListener("keydown", steer);
news.addEventListener("change", () => {
  follow();
  // The next poll tries again, and says if the server cannot be reached.
  summary.refresh().catch(messageOf);
});
// A TV is nobody, even in a member's browser, so it does not say that anyone is here.
showClub(() => update("GET", ""), screen);

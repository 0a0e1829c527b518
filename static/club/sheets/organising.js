/** Opens the organisers' tools. */

/** @import { Member } from "../../shell/clubs/types.js" */
/** @import { Standing } from "../types.js" */
import { goTo } from "../../shell/clubs/visit.js";
import { h } from "../../shell/core/dom.js";
import { t, tn } from "../../shell/core/translate.js";
import { showRefusal } from "../../shell/linking/open.js";
import { listed } from "../../shell/text/wording.js";
import { button, icon, named } from "../../shell/ui/controls.js";
import { askFirst, openSheet } from "../../shell/ui/dialogs.js";
import { toast } from "../../shell/ui/toasts.js";
import { person } from "../parts.js";
import { reigningChampion } from "../season/champions.js";
import { chooseSeason } from "../season/results.js";
import { call, change, club, isOrganiser } from "../state.js";
import { openSharing } from "../tonight/sharing.js";
import { nameOf, titleOf } from "../words.js";
import { openMemberSheet } from "./member.js";
import { renaming } from "./renaming.js";
import { openUsualGame } from "./usual.js";

/** @param {() => void} closeTools */
async function closeSeason(closeTools) {
  const { season } = club;
  /** @type {Standing[] | undefined} */
  const rows = (await call("GET", `/standings?season=${season}`).catch(showRefusal))?.overall;
  if (!rows) return;
  const leaders = rows.filter(({ rank }) => rank === 1).map(({ member }) => nameOf(member));
  if (!leaders.length)
    return toast(t("No game has counted in this season yet, so it has no champion."), "trouble");
  const words = tn(
    "{players} becomes its champion, and everyone starts again from no points. Its games can no longer be struck, and it cannot be reopened.",
    "{players} become its champions, and everyone starts again from no points. Its games can no longer be struck, and it cannot be reopened.",
    leaders.length,
    { players: listed(leaders) },
  );
  const title = t("Close season {number}?", { number: season });
  if (!(await askFirst({ title, words, yes: t("Name the champion"), no: t("Not now"), kind: "primary" })))
    return;
  if (!(await change("POST", "/seasons", { season }))) return;
  closeTools();
  chooseSeason(club.season);
  openSheet({
    kind: "small",
    title: () => t("The season is over"),
    body: () => h("div.ceremony.baize.panel", reigningChampion()),
    foot: (close) =>
      h(
        "div.row",
        button(t("On to season {number}", { number: season + 1 }), { kind: "primary", press: close }),
      ),
  });
}

async function replaceLink() {
  const words = t(
    "The old link and its QR code stop working for good. Members stay, and find the club on the home page. Guests and TVs need the new link.",
  );
  const question = { title: t("Replace the link?"), words, yes: t("Replace it"), no: t("Not now") };
  if ((await askFirst(question)) && (await change("POST", "/key"))) openSharing();
}

async function deleteClub() {
  const words = tn(
    "{club} goes for everyone, with its members, its champions and the result of {count} game. This cannot be undone.",
    "{club} goes for everyone, with its members, its champions and the results of {count} games. This cannot be undone.",
    club.games,
    { club: named(club.name) },
  );
  const question = { title: t("Delete the club?"), words, yes: t("Delete it"), no: t("Not now") };
  if (await askFirst(question)) call("DELETE", "").then(() => goTo("/"), showRefusal);
}

/** @param {Member} member */
function memberLine({ id, organiser, left }) {
  // Translators: Follows the name of someone who is no longer in the club.
  const role = left ? t("has left") : organiser && t("Organiser");
  const props = { type: "button", onclick: () => openMemberSheet(id) };
  return h("li", { key: id }, h("button", props, person(id), " ", h("small", role), icon("sliders")));
}

export function openOrganising() {
  const rename = renaming(t("The club’s name"), club.name, "");
  const body = (/** @type {() => void} */ close) => {
    if (!isOrganiser()) return h("p", t("You are no longer an organiser."));
    const members = club.members
      .filter(({ name }) => name)
      .sort((one, other) => Number(one.left) - Number(other.left));
    return h(
      "div.menu.club-sheet",
      rename(),
      h(
        "div.row",
        button(t("The usual game"), { icon: "dice", detail: titleOf(club.usual.game), press: openUsualGame }),
        button(t("Close the season"), { icon: "crown", press: () => closeSeason(close) }),
      ),
      h("h3", t("Members")),
      h("ul.member-list", members.map(memberLine)),
      h(
        "div.row",
        button(t("Replace the link"), { icon: "swap", press: replaceLink }),
        button(t("Delete the club"), { icon: "warning", press: deleteClub }),
      ),
    );
  };
  // Translators: An organiser is a member who runs the club.
  openSheet({ title: () => t("Organise the club"), body });
}

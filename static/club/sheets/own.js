/** Opens a member's own sheet: their name, pieces, notices and devices, and leaving. */

import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { openDevices } from "../../shell/linking/open.js";
import { openNotices } from "../../shell/notices/open.js";
import { hasNotices } from "../../shell/notices/push.js";
import { button, choiceGroup, toggle } from "../../shell/ui/controls.js";
import { openSheet } from "../../shell/ui/dialogs.js";
import { redraw } from "../../shell/ui/redraw.js";
import { pieceChoice } from "../parts.js";
import { change, club, games, isOrganiser, memberOf } from "../state.js";
import { addSomeoneElse, offerTableNotices } from "../tonight/joining.js";
import { nameOf } from "../words.js";
import { openOrganising } from "./organising.js";
import { askToRemove } from "./removing.js";
import { renaming } from "./renaming.js";
import { requestSlip } from "./request.js";

function organising() {
  if (isOrganiser()) return button(t("Organise the club"), { icon: "sliders", press: openOrganising });
  return (
    requestSlip() ?? [
      button(t("Ask to organise"), { icon: "key", press: () => change("PUT", "/request") }),
      h("p.note", t("The organisers are told. If none refuses within 14 days, you become one.")),
    ]
  );
}

export function openOwnSheet() {
  let id = club.you[0].id;
  const nameForm = () => renaming(t("Your name"), memberOf(id).name, `/members/${id}`);
  let rename = nameForm();
  const turnTo = (/** @type {string} */ value) => {
    id = Number(value);
    rename = nameForm();
    redraw();
  };
  const setNotices = async (/** @type {boolean} */ notices) => {
    if ((await change("PATCH", `/members/${id}`, { notices })) && notices) offerTableNotices();
  };
  const pieces = () =>
    Object.values(games).map((game) =>
      pieceChoice(
        t("Your piece in {game}", { game: game.title }),
        game.id,
        memberOf(id).pieces[game.id],
        (piece) => change("PATCH", `/members/${id}`, { pieces: { [game.id]: piece } }),
      ),
    );
  openSheet({
    title: () => t("Your membership"),
    body: (close) => {
      const own = club.you.find((each) => each.id === id);
      if (!own) return h("p", t("You are no longer a member."));
      const sharers = club.you.map((each) => ({ value: String(each.id), label: nameOf(each.id) }));
      return h(
        "div.menu.club-sheet",
        sharers.length > 1 && choiceGroup(t("On this device"), sharers, String(id), turnTo, "wrapped"),
        rename(),
        toggle(t("Tell me when a table opens"), own.notices, setNotices),
        own.notices &&
          !hasNotices() &&
          h("p.note", t("This device gets no notices yet. Turn them on under “Notices”.")),
        h(
          "div.row",
          button(t("Notices"), { icon: "bell", press: openNotices }),
          button(t("Your devices"), { icon: "phone", press: openDevices }),
        ),
        pieces(),
        button(t("Someone else on this device"), { icon: "plus", press: addSomeoneElse }),
        organising(),
        button(t("Leave the club"), { icon: "door", press: async () => (await askToRemove(id)) && close() }),
      );
    },
  });
}

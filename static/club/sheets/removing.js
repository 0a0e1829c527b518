/** Asks before a member leaves or is removed, and whether their name goes too. */

import { h } from "../../shell/core/dom.js";
import { t, tc } from "../../shell/core/translate.js";
import { button, toggle } from "../../shell/ui/controls.js";
import { openSheet } from "../../shell/ui/dialogs.js";
import { redraw } from "../../shell/ui/redraw.js";
import { change, isOwn, memberOf, presentMembers } from "../state.js";
import { nameOf } from "../words.js";

/** Says whether they went. @param {number} id */
export async function askToRemove(id) {
  const [player, isLeaving] = [nameOf(id), isOwn(id)];
  const others = presentMembers().filter((member) => member.id !== id);
  const isLastOrganiser =
    memberOf(id).organiser && others.length > 0 && !others.some(({ organiser }) => organiser);
  let [erase, isDone] = [false, false];
  const choose = (/** @type {boolean} */ on) => {
    erase = on;
    redraw();
  };
  await openSheet({
    kind: "small",
    title: () => (isLeaving ? t("Leave the club?") : t("Remove {player}?", { player })),
    body: () =>
      h(
        "div.menu",
        h(
          "p",
          t("The games that {player} played stay in the standings. Joining again starts from no points.", {
            player,
          }),
        ),
        !isLeaving && h("p", t("They can join again with the club’s link, unless you replace it.")),
        isLastOrganiser && h("p", t("The longest-standing member becomes the organiser.")),
        toggle(t("Take the name off the club’s history"), erase, choose),
        h("p.note", t("The standings then say “A former member”. This cannot be undone.")),
      ),
    foot: (close) => {
      const press = async () => {
        isDone = await change("DELETE", `/members/${id}?erase=${erase}`);
        if (isDone) close();
      };
      return h(
        "div.row",
        button(t("Not now"), { press: close }),
        button(isLeaving ? t("Leave the club") : tc("person", "Remove"), { kind: "danger", press }),
      );
    },
  });
  return isDone;
}

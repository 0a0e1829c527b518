/** Shows a member's request to organise, to them and to the organisers. */

import { t, tc } from "../../shell/core/translate.js";
import { button } from "../../shell/ui/controls.js";
import { slip } from "../../shell/ui/slip.js";
import { change, club, isOrganiser, isOwn } from "../state.js";
import { dayText, nameOf } from "../words.js";

export function requestSlip() {
  if (!club.request) return null;
  const { member, due_at } = club.request;
  const values = { player: nameOf(member), day: dayText(due_at) };
  const end = () => change("DELETE", "/request");
  const agree = () => change("PATCH", `/members/${member}`, { organiser: true });
  const words = t(
    "{player} asks to be an organiser, and becomes one on {day} unless an organiser refuses.",
    values,
  );
  if (isOrganiser())
    return slip("key", words, [
      button(tc("request", "Refuse"), { press: end }),
      button(tc("request", "Agree"), { kind: "primary", press: agree }),
    ]);
  return slip("key", words, isOwn(member) && button(t("Take the request back"), { press: end }));
}

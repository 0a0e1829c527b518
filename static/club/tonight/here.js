/** Shows which members are here, and the others a tap away. */

/** @import { Member } from "../../shell/clubs/types.js" */
import { h } from "../../shell/core/dom.js";
import { t, tn } from "../../shell/core/translate.js";
import { icon } from "../../shell/ui/controls.js";
import { person } from "../parts.js";
import { presentMembers } from "../state.js";

/** @param {Member[]} members */
export function company(members) {
  return h(
    "ul.company",
    members.map(({ id }) => h("li", { key: id }, person(id))),
  );
}

export function whoIsHere() {
  const here = presentMembers().filter((member) => member.here);
  const away = presentMembers().filter((member) => !member.here);
  const others = tn("{count} member is not here", "{count} members are not here", away.length);
  return h(
    "div.here",
    // Translators: Heads the members who have the club's page open, or sit at one of its tables.
    here.length > 0 && [h("h3.eyebrow", t("Here now")), company(here)],
    away.length > 0 && h("details.folded", h("summary", others, icon("down")), company(away)),
  );
}

/** Shows how one member has fared against each of the others. */

/** @import { Summary } from "../types.js" */
import { h } from "../../shell/core/dom.js";
import { t, tc } from "../../shell/core/translate.js";
import { button } from "../../shell/ui/controls.js";
import { andRedraw, redraw } from "../../shell/ui/redraw.js";
import { dropDown, person, section } from "../parts.js";
import { isOwn } from "../state.js";
import { nameOf, plainName } from "../words.js";

const AT_FIRST = 8;
let chosen = 0;
let showsAll = false;

/** Lists a member's rivals, the most often met first. @param {Summary} summary @param {number} member */
function rivalsOf({ head_to_head }, member) {
  return head_to_head
    .filter(({ members }) => members.includes(member))
    .map(({ members, ahead, ties }) => {
      const side = members.indexOf(member);
      return {
        rival: members[1 - side],
        counts: [ahead[side], ties, ahead[1 - side]],
        met: ahead[0] + ahead[1] + ties,
      };
    })
    .sort((one, other) => other.met - one.met);
}

/** @param {Summary} summary */
export function headToHead(summary) {
  const met = new Set(summary.head_to_head.flatMap(({ members }) => members));
  const members = summary.overall.map(({ member }) => member).filter((member) => met.has(member));
  if (!members.length) return null;
  const member = members.includes(chosen) ? chosen : (members.find(isOwn) ?? members[0]);
  const rivals = rivalsOf(summary, member);
  const shown = showsAll ? rivals : rivals.slice(0, AT_FIRST);
  const choose = (/** @type {string} */ id) => {
    chosen = Number(id);
    redraw();
  };
  // Translators: Head the columns of how often a member finished ahead of, level with and behind a rival.
  const heads = [t("Against"), tc("finished", "Ahead"), tc("finished", "Level"), tc("finished", "Behind")];
  const row = (/** @type {(typeof rivals)[number]} */ { rival, counts }) =>
    h(
      "tr",
      { key: rival },
      h("th", { scope: "row" }, person(rival)),
      counts.map((count, index) =>
        h("td", h("span", { class: { more: index !== 1 && count > counts[2 - index] } }, count)),
      ),
    );
  return section(
    ".paper.panel",
    "head-to-head",
    t("Head to head"),
    dropDown(
      t("Member"),
      members.map((id) => [id, plainName(id)]),
      member,
      choose,
    ),
    h(
      "table.rivals",
      h("caption.note", t("How often {player} finished ahead of each rival", { player: nameOf(member) })),
      h(
        "thead",
        h(
          "tr",
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h("tbody", shown.map(row)),
    ),
    shown.length < rivals.length &&
      button(t("Show all {count}", { count: rivals.length }), { press: andRedraw(() => (showsAll = true)) }),
  );
}

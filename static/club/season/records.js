/** Lists the season's records, each with the way to its game's story. */

/** @import { ClubRecord, Summary } from "../types.js" */
import { h } from "../../shell/core/dom.js";
import { isolate } from "../../shell/core/language.js";
import { t } from "../../shell/core/translate.js";
import { address } from "../../shell/net/api.js";
import { cover, section } from "../parts.js";
import { dayText, nameOf, titleOf } from "../words.js";

/** Money is written the Indian way in every language, as it is at the table. */
const INDIAN = new Intl.NumberFormat("en-IN");

/** Only the latest games keep their stories. @param {string | null} room */
export function storyLink(room) {
  return room && h("a.aside", { href: address(`/r/${room}/story`) }, t("Story"));
}

/** @param {ClubRecord} record */
function line({ game, label, money, value, member, room, finished_at }) {
  return h(
    "li",
    cover(game),
    h(
      "span",
      h("small", `${titleOf(game)} · ${label}`),
      " ",
      h("span", h("b.feat", isolate(`${money ? "₹" : ""}${INDIAN.format(value)}`)), " ", nameOf(member)),
      " ",
      h("small", dayText(finished_at)),
    ),
    storyLink(room),
  );
}

/** @param {Summary} summary */
export function records({ records }) {
  // Translators: The best that any member has done, such as the largest rent.
  return (
    records.length > 0 && section(".paper.panel", "records", t("Records"), h("ul.roll", records.map(line)))
  );
}

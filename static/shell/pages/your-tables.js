/** The home page's list of the rooms in which this browser has a seat. */

/** @import { Json } from "../types.js" */
import { address, pictureAddress, request } from "../api.js";
import { button, named } from "../controls.js";
import { h, render } from "../dom.js";
import { listed } from "../wording.js";

const AT_FIRST = 3;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {string} moment */
function ago(moment) {
  const seconds = (Date.now() - Date.parse(moment)) / 1000;
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  return unit && length ? words.format(-Math.floor(seconds / length), unit) : "just now";
}

/** @param {Json} table */
function standing({ status, yours, waiting_on, result }) {
  const includesYou = (/** @type {number[]} */ seats) => seats.some((seat) => yours.includes(seat));
  if (status === "lobby") return "Not started";
  if (result) return includesYou(result.winners) ? "You won" : "Finished";
  return includesYou(waiting_on) ? "Your turn" : "In play";
}

/** @param {Json} table @param {Record<string, string>} titles */
function row(table, titles) {
  const { code, game, names, yours, changed_at } = table;
  const others = names.filter((/** @type {string} */ _, /** @type {number} */ seat) => seat !== yours[0]);
  return h(
    "li",
    h(
      "a.paper",
      { href: address(`/r/${code}`), class: { yours: standing(table) === "Your turn" } },
      h("img", { src: pictureAddress(`${game}/cover`), alt: "" }),
      h(
        "span",
        h("b", `${titles[game]} · ${standing(table)}`),
        " ",
        h("small", others.length ? ["With ", listed(others.map(named))] : "By yourself"),
        " ",
        h("small", `${code} · ${ago(changed_at)}`),
      ),
    ),
  );
}

/** @param {HTMLElement} section @param {Record<string, string>} titles */
export async function showYourTables(section, titles) {
  const { tables = [] } = await request("GET", "/tables").catch(() => /** @type {Json} */ ({}));
  const urgency = (/** @type {Json} */ table) => (table.result ? 0 : standing(table) === "Your turn" ? 2 : 1);
  const ordered = /** @type {Json[]} */ (tables).sort((one, other) => urgency(other) - urgency(one));
  const draw = (/** @type {number} */ most) =>
    render(section, [
      h("h2", { id: "tables-title" }, "Your tables"),
      h(
        "ul",
        ordered.slice(0, most).map((table) => row(table, titles)),
      ),
      ordered.length > most && button(`Show all ${ordered.length}`, { press: () => draw(ordered.length) }),
    ]);
  section.hidden = !ordered.length;
  draw(AT_FIRST);
}

/** Lists on the home page the rooms in which this browser has a seat. */

import { h, render } from "../core/dom.js";
import { locale } from "../core/language.js";
import { t, tc } from "../core/translate.js";
/** @import { Json } from "../types.js" */
import { fetchTables, waitsForYou } from "../days/waiting-tables.js";
import { address, pictureAddress } from "../net/api.js";
import { openRecoveryCode } from "../seats/recovery.js";
import { moment } from "../text/moments.js";
import { listed } from "../text/wording.js";
import { button, icon, named } from "../ui/controls.js";

const AT_FIRST = 3;
const TITLE = document.title;
const STANDINGS = {
  // Translators: Your seat at this table has gone to another device.
  taken: t("Seat taken over"),
  lobby: tc("state of a game", "Not started"),
  won: t("You won"),
  finished: tc("state of a game", "Finished"),
  // Translators: You are a spectator at this table.
  watching: tc("state of a game", "Watching"),
  yours: t("Your turn"),
  // Translators: Another player has offered you a deal.
  offer: t("An offer for you"),
  paused: tc("state of a game", "Paused"),
  playing: tc("state of a game", "In play"),
};
const URGENT = ["offer", "yours", "taken"];
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

let showsAll = false;
let listAgain = () => {};
document.addEventListener("visibilitychange", () => document.hidden || listAgain());

/** @param {string} time */
function ago(time) {
  const seconds = (Date.now() - Date.parse(time)) / 1000;
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  const words = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  // Translators: When something last happened at a table.
  return unit && length ? words.format(-Math.floor(seconds / length), unit) : t("just now");
}

/** @param {Json} table */
function standing({ status, yours, taken, waits_for_you, has_offer, paused, result }) {
  const includesYou = (/** @type {number[]} */ seats) => seats.some((seat) => yours.includes(seat));
  if (taken.length) return "taken";
  if (status === "lobby") return "lobby";
  if (result) return includesYou(result.winners) ? "won" : "finished";
  if (!yours.length) return "watching";
  if (waits_for_you) return "yours";
  if (has_offer) return "offer";
  return paused ? "paused" : "playing";
}

/** Words the table's deadline, and an offer that its heading has no room for. @param {Json} table */
function pressing({ deadline, waits_for_you, has_offer, waiting_on, yours, names }) {
  const time = deadline && moment(deadline);
  const awaited = waiting_on.filter((/** @type {number} */ seat) => !yours.includes(seat));
  if (waits_for_you)
    return [
      time && h("small.due", t("Move by {time}", { time })),
      has_offer && [" ", h("small.due", STANDINGS.offer)],
    ];
  if (!time) return null;
  if (awaited.length !== 1) return h("small", t("Next deadline: {time}", { time }));
  return h("small.theirs", t("{player} has until {time}", { player: named(names[awaited[0]]), time }));
}

/** @param {Json} table @param {Record<string, string>} titles */
function row(table, titles) {
  const { code, game, names, yours, taken, changed_at } = table;
  const others = names.filter(
    (/** @type {string} */ _, /** @type {number} */ seat) => seat !== (yours[0] ?? taken[0]),
  );
  return h(
    "li",
    { key: code },
    h(
      "a.paper",
      { href: address(`/r/${code}`), class: { yours: URGENT.includes(standing(table)) } },
      h("img", { src: pictureAddress(`${game}/cover`), alt: "" }),
      h(
        "span",
        h("b", `${titles[game]} · ${STANDINGS[standing(table)]}`),
        " ",
        pressing(table),
        " ",
        h(
          "small",
          others.length
            ? t("With {players}", { players: listed(others.map(named)) })
            : tc("table with no other player", "By yourself"),
        ),
        " ",
        h("small", h("bdi", { translate: "no" }, code), ` · ${ago(changed_at)}`),
      ),
    ),
  );
}

/**
 * Says whether there are tables, and every one has finished.
 * @param {HTMLElement} section @param {Record<string, string>} titles
 */
export async function showYourTables(section, titles) {
  listAgain = () => showYourTables(section, titles);
  const tables = await fetchTables();
  if (!tables) return;
  const waiting = tables.filter(waitsForYou).length;
  document.title = waiting ? `(${waiting}) ${TITLE}` : TITLE;
  const urgency = (/** @type {Json} */ table) => (table.result ? 0 : 2 + URGENT.indexOf(standing(table)));
  const ordered = tables.sort((one, other) => urgency(other) - urgency(one));
  const urgent = ordered.filter((table) => URGENT.includes(standing(table))).length;
  const showAll = () => {
    showsAll = true;
    draw(ordered.length);
  };
  const draw = (/** @type {number} */ most) =>
    render(section, [
      h(
        "div",
        h("h2", { id: "tables-title" }, t("Your tables")),
        h("button.fine", { type: "button", onclick: openRecoveryCode }, icon("key"), t("Recovery code")),
      ),
      h(
        "ul",
        ordered.slice(0, most).map((table) => row(table, titles)),
      ),
      ordered.length > most &&
        // Translators: A button under the first three of your tables.
        button(t("Show all {count}", { count: ordered.length }), { press: showAll }),
    ]);
  section.hidden = !ordered.length;
  const unfinished = ordered.filter(({ result }) => !result).length;
  draw(showsAll ? ordered.length : Math.max(Math.min(AT_FIRST, unfinished || AT_FIRST), urgent));
  return ordered.length > 0 && !unfinished;
}

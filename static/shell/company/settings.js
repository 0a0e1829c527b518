/** What the host chooses for the table, before the game or during it. */

/** @import { LiveSession } from "../live.js" */
/** @import { Table } from "../types.js" */
import { button, choiceGroup, toggle } from "../controls.js";
import { openSheet } from "../dialogs.js";
import { h } from "../dom.js";

const CLOCKS = [
  { value: "off", label: "Off", detail: "No hurry" },
  { value: "relaxed", label: "Relaxed", detail: "2 min a move" },
  { value: "brisk", label: "Brisk", detail: "30 s a move" },
];
const SPEEDS = ["Normal", "Fast", "Fastest"].map((label) => ({ value: label.toLowerCase(), label }));

/** @param {LiveSession} session @param {Partial<Table>} table */
export function setTable(session, table) {
  return session.ask("PATCH", "", { table });
}

/** @param {LiveSession} session @param {string} [legend] */
export function speedChoice(session, legend = "Speed") {
  const choose = (/** @type {string} */ speed) => setTable(session, { speed });
  return choiceGroup(legend, SPEEDS, session.latest.table.speed, choose, "speeds");
}

/** In a few words, for those who do not choose. @param {LiveSession} session */
export function tableSummary({ latest: { table } }) {
  const clock = CLOCKS.find(({ value }) => value === table.clock);
  const timed = table.clock === "off" ? "No clock" : `Clock: ${clock?.detail}`;
  return [timed, table.suggestions && "suggested moves", table.locked && "locked"]
    .filter(Boolean)
    .join(" · ");
}

/** @param {LiveSession} session */
function controls(session) {
  const { table, status, seats } = session.latest;
  if (!session.hasSay) return h("p", "Only the host can change the table. ", tableSummary(session), ".");
  const clocks = CLOCKS.map(({ value, label, detail }) => ({
    value,
    label: [h("b", label), " ", h("small", detail)],
  }));
  return h(
    "div.menu",
    choiceGroup("Clock", clocks, table.clock, (clock) => setTable(session, { clock })),
    h("p.note", "When time runs out, the plainest move is made: roll, pass, or end the turn."),
    toggle("Suggest a move", table.suggestions, (suggestions) => setTable(session, { suggestions })),
    h("p.note", "Any player can ask for a move and its reason. Good for children and newcomers."),
    session.me && [
      toggle("Lock the room", table.locked, (locked) => setTable(session, { locked })),
      h("p.note", "Nobody new can join or watch."),
    ],
    seats.some((seat) => seat.bot || seat.stand_in) && speedChoice(session, "Bots’ speed"),
    status === "playing" &&
      button(table.paused ? "Go on with the game" : "Pause the game", {
        icon: table.paused ? "play" : "pause",
        press: () => setTable(session, { paused: !table.paused }),
      }),
  );
}

/** @param {LiveSession} session */
export function openSettings(session) {
  openSheet({ kind: "small", title: () => "Table settings", body: () => controls(session) });
}

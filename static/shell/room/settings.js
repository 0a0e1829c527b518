/** Shows the table's settings, which the host chooses before the game or during it. */

import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { RoomSettings } from "../types.js" */
import { DAY_CLOCKS, paceNote } from "../days/pace.js";
import { button, choiceGroup, toggle } from "../ui/controls.js";
import { openSheet } from "../ui/dialogs.js";

export const CLOCKS = [
  { value: "off", label: tc("clock", "Off"), detail: t("No hurry") },
  { value: "relaxed", label: tc("clock", "Relaxed"), detail: t("2 min a move") },
  { value: "brisk", label: tc("clock", "Brisk"), detail: t("30 s a move") },
];
const SPEEDS = [
  { value: "normal", label: tc("speed", "Normal") },
  { value: "fast", label: tc("speed", "Fast") },
  { value: "fastest", label: tc("speed", "Fastest") },
];

/** @param {LiveSession} session @param {Partial<RoomSettings>} table */
export function setTable(session, table) {
  return session.ask("PATCH", "", { table });
}

/**
 * Lets a guest ask to take over from a host who has a page open, and may have wandered off. Over days
 * the role does not pass on by itself, so they may ask at any time.
 * @param {LiveSession} session
 */
export function askToHost(session) {
  const { me, presence, latest } = session;
  const hostIsOnline = latest.seats.some(({ host, player }) => host && presence.online.includes(player));
  if (!me || me.host || !(hostIsOnline || session.days.isOn) || presence.asks_to_host || latest.next)
    return null;
  if (me.stand_in && latest.status === "playing") return null;
  // Translators: A button: ask to become the host in place of the present one.
  return button(t("Ask to host"), { press: () => session.ask("POST", `/seats/${me.seat}/host`) });
}

/** @param {LiveSession} session @param {string} [legend] */
// Translators: How fast the bots play.
export function speedChoice(session, legend = t("Speed")) {
  const choose = (/** @type {string} */ speed) => setTable(session, { speed });
  return choiceGroup(legend, SPEEDS, session.latest.table.speed, choose, "speeds");
}

/** Sums the settings up in a few words, for those who do not choose them. @param {LiveSession} session */
export function clockSummary({ latest: { table } }) {
  const clock = CLOCKS.find(({ value }) => value === table.clock);
  // Translators: The limit is such as “2 min a move”.
  const live = clock && clock.value !== "off" ? t("Clock: {limit}", { limit: clock.detail }) : t("No clock");
  const dayClock = DAY_CLOCKS.find(({ value }) => value === table.clock);
  // Translators: The limit is such as “24 hours a move”.
  return dayClock ? t("Over days: {limit}", { limit: dayClock.detail }) : live;
}

/** @param {LiveSession} session */
export function tableSummary(session) {
  const { table } = session.latest;
  // Translators: In a list of the table's settings: players can ask for a suggested move.
  const suggested = table.suggestions && t("suggested moves");
  return [clockSummary(session), suggested, table.locked && tc("room", "locked")].filter(Boolean).join(" · ");
}

/** @param {LiveSession} session @param {string} legend @param {typeof CLOCKS} clocks */
function clockChoice(session, legend, clocks) {
  const choices = clocks.map(({ value, label, detail }) => ({
    value,
    label: [h("b", label), " ", h("small", detail)],
  }));
  return choiceGroup(legend, choices, session.latest.table.clock, (clock) => setTable(session, { clock }));
}

/** @param {LiveSession} session */
export function paceToggle(session) {
  const choose = (/** @type {boolean} */ on) =>
    setTable(session, { clock: on ? DAY_CLOCKS[0].value : "off" });
  // Translators: A switch. The players need not be there together, and each has a day or more for a move.
  return toggle(t("Play over days"), session.days.isOn, choose);
}

/**
 * Tells everyone what a game over days means, and offers the host its clocks.
 * @param {LiveSession} session @param {string} legend Radio buttons are grouped by it, so a sheet needs its own.
 */
export function paceChoice(session, legend) {
  const { mayHost, days } = session;
  return (
    days.isOn && h("div.pace-choice", mayHost && clockChoice(session, legend, DAY_CLOCKS), paceNote(session))
  );
}

/** @param {LiveSession} session */
function controls(session) {
  const { table, status, seats } = session.latest;
  if (!session.mayHost)
    // Translators: The settings are such as “No clock · locked”.
    return h("p", t("Only the host can change the table. {settings}.", { settings: tableSummary(session) }));
  return h(
    "div.menu",
    // Translators: The time limit on each move.
    !session.days.isOn && [
      clockChoice(session, t("Clock"), CLOCKS),
      h("p.note", t("When time runs out, the plainest move is made: roll, pass, or end the turn.")),
    ],
    paceToggle(session),
    paceChoice(session, t("Clock")),
    toggle(t("Suggest a move"), table.suggestions, (suggestions) => setTable(session, { suggestions })),
    h("p.note", t("Any player can ask for a move and its reason. Good for children and newcomers.")),
    session.me && [
      toggle(t("Lock the room"), table.locked, (locked) => setTable(session, { locked })),
      h("p.note", t("Nobody new can join or watch.")),
    ],
    seats.some((seat) => seat.bot || seat.stand_in) && speedChoice(session, t("Bots’ speed")),
    status === "playing" &&
      button(table.paused ? t("Go on with the game") : t("Pause the game"), {
        icon: table.paused ? "play" : "pause",
        press: () => setTable(session, { paused: !table.paused }),
      }),
  );
}

/** @param {LiveSession} session */
export function openSettings(session) {
  openSheet({ kind: "small", title: () => t("Table settings"), body: () => controls(session) });
}

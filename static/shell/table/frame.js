/** Draws the frame around every game's board. css/table.css lays it out for phone, laptop and TV. */

import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
import { isLocked, isMuted, setMuted } from "../device/sound.js";
import { withTerms } from "../help/marking.js";
import { helpButton } from "../help/tips.js";
import { openManual } from "../manual/manual.js";
/** @import { Child } from "../core/dom.js" */
/** @import { BaseTable } from "./base-table.js" */
/** @import { Session } from "./session.js" */
import { brand, button, icon } from "../ui/controls.js";
import { openSheet } from "../ui/dialogs.js";
import { languagePicker } from "../ui/language-picker.js";
import { andRedraw } from "../ui/redraw.js";
import { joinSign } from "./invite.js";

/**
 * Puts a game's parts in the frame, in the order in which the Tab key should reach them.
 * @param {BaseTable<unknown, unknown>} table
 * @param {{ dock: Child, tools: Child, plates: Child, board: Child, side?: Child }} parts
 */
export function withFrame(table, { dock, tools, plates, board, side }) {
  const { session, shown } = table;
  const offersHelp = !session.tv && !shown.result;
  const dockProps = {
    // Translators: Names the part of the page that has your buttons.
    "aria-label": t("Your move"),
    "aria-busy": session.underWay.length > 0,
    tabindex: -1,
    "data-keeps-focus": true,
    class: { yours: table.waitedOn },
  };
  // Translators: A tool's label, which must be short: the list of all that has happened.
  const always = [tool("log", t("Log"), () => openLog(session)), session.tools()];
  return h(
    "main.table",
    { "data-seq": shown.seq, "data-seats": shown.seats.length },
    h("h1.unseen", session.heading),
    h("section.dock.paper", dockProps, session.dock(withTerms(dock)), offersHelp && helpButton(session)),
    session.isUnattended
      ? h("div.tv-sign.paper", joinSign(session), languagePicker())
      : h("nav.tools", { "aria-label": tc("toolbar", "Table") }, tools, always),
    plates,
    board,
    h("div.side", side, session.log.recent()),
    header(session),
  );
}

/** @param {string} symbol @param {string} label @param {() => void} press @param {object} [props] @param {Child} [mark] */
export function tool(symbol, label, press, props = {}, mark = null) {
  return h("button.tool", { type: "button", onclick: press, ...props }, icon(symbol), h("span", label), mark);
}

/** @param {number} number @param {string} meaning What a screen reader says after it. */
export function badge(number, meaning) {
  return number > 0 && h("b.badge", h("span.unseen", ", "), number, h("span.unseen", ` ${meaning}`));
}

/** @param {Session} session */
function openLog(session) {
  openSheet({ kind: "tall log-sheet", title: () => t("The game so far"), body: () => session.log.whole() });
}

/** @param {Session} session */
function header(session) {
  const silent = isMuted() || (session.tv && isLocked());
  const toggleSound = andRedraw(() => setMuted(!silent));
  return h(
    "header.top",
    brand(),
    !session.tv && tool("book", t("How to play"), () => openManual(session), { title: t("How to play") }),
    tool(silent ? "muted" : "sound", t("Sound"), toggleSound, { "aria-pressed": !silent, title: t("Sound") }),
  );
}

/**
 * Draws the dock's buttons once the game is over.
 * @param {BaseTable<unknown, unknown>} table
 * @param {[string, string]} labels For putting the result away, and for bringing it back.
 * @param {Child[]} [more]
 */
export function endButtons(table, [putAway, bringBack], more = []) {
  if (!table.shown.result) return null;
  const turnOver = andRedraw(() => (table.resultPutAway = !table.resultPutAway));
  const turnButton = button(table.resultPutAway ? bringBack : putAway, { press: turnOver });
  const own = table.session.isUnattended ? [] : [...more, turnButton];
  const buttons = [...own, ...table.session.endings()];
  return h("div.options.endings", { "data-count": buttons.length }, buttons);
}

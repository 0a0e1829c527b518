/** What stands around every game's board. css/table.css places it for phone, laptop and TV. */

/** @import { Child } from "./dom.js" */
/** @import { BaseTable } from "./table.js" */
/** @import { Session } from "./session.js" */
import { brand, button, icon } from "./controls.js";
import { openSheet } from "./dialogs.js";
import { h } from "./dom.js";
import { joinSign } from "./invite.js";
import { openManual } from "./manual.js";
import { andRedraw } from "./screen.js";
import { isLocked, isMuted, setMuted } from "./sound.js";

/**
 * In the order in which the Tab key should reach them.
 * @param {BaseTable<unknown, unknown>} table
 * @param {{ dock: Child, tools: Child, plates: Child, board: Child, side?: Child }} parts
 */
export function furnished(table, { dock, tools, plates, board, side }) {
  const { session, shown } = table;
  const dockProps = {
    "aria-label": "Your move",
    "aria-busy": session.underWay.length > 0,
    tabindex: -1,
    "data-keeps-focus": true,
    class: { yours: table.waitedOn },
  };
  const always = [tool("log", "Log", () => openLog(session)), session.tools()];
  return h(
    "main.table",
    { "data-seq": shown.seq, "data-seats": shown.seats.length },
    h("h1.unseen", `${session.info.title}, room ${session.code}`),
    h("section.dock.paper", dockProps, session.dock(dock)),
    session.isUnattended
      ? h("div.tv-sign.paper", joinSign(session))
      : h("nav.tools", { "aria-label": "Table" }, tools, always),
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
  openSheet({ kind: "tall log-sheet", title: () => "The game so far", body: () => session.log.whole() });
}

/** @param {Session} session */
function header(session) {
  const silent = isMuted() || (session.tv && isLocked());
  const toggleSound = andRedraw(() => setMuted(!silent));
  return h(
    "header.top",
    brand(),
    !session.tv && tool("book", "How to play", () => openManual(session), { title: "How to play" }),
    tool(silent ? "muted" : "sound", "Sound", toggleSound, { "aria-pressed": !silent, title: "Sound" }),
  );
}

/**
 * The dock's buttons once the game is over.
 * @param {BaseTable<unknown, unknown>} table
 * @param {[string, string]} labels For putting the result away, and for bringing it back.
 * @param {Child[]} [more]
 */
export function afterwards(table, [putAway, bringBack], more = []) {
  if (!table.shown.result) return null;
  const turnOver = andRedraw(() => (table.resultPutAway = !table.resultPutAway));
  const turnButton = button(table.resultPutAway ? bringBack : putAway, { press: turnOver });
  const own = table.session.isUnattended ? [] : [...more, turnButton];
  const buttons = [...own, ...table.session.endings()];
  return h("div.options.endings", { "data-count": buttons.length }, buttons);
}

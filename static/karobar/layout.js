/** The whole table. The same elements serve laptop, phone and TV; css/layout.css places them. */

/** @import { Table } from "./table.js" */
import { icon } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { joinSign } from "../shared/invite.js";
import { openManual } from "../shared/manual.js";
import { brand, openLog, openMenu } from "../shared/menu.js";
import { andRedraw } from "../shared/screen.js";
import { isLocked, isMuted, setMuted } from "../shared/sound.js";
import { board } from "./board/board.js";
import { dock } from "./dock/dock.js";
import { plates } from "./plates.js";
import { openBank } from "./sheets/bank.js";
import { openDealRoom } from "./sheets/deal-room.js";
import { openHoldings } from "./sheets/holdings.js";
import { offerSlips } from "./sheets/offers.js";

/** @param {Table} table */
export function layout(table) {
  const { session } = table;
  return h(
    "main.table",
    { "data-seq": table.shown.seq, "data-seats": table.shown.seats.length },
    h("h1.unseen", `Karobar, room ${session.code}`),
    dock(table),
    session.tv ? h("div.tv-sign.paper", joinSign(session)) : tools(table),
    plates(table),
    board(table),
    h("div.side", offerSlips(table), session.log.recent()),
    header(table),
  );
}

/** @param {string} symbol @param {string} label @param {() => void} press @param {object} [props] @param {number} [badge] */
function tool(symbol, label, press, props = {}, badge = 0) {
  const waiting = badge > 0 && h("b.badge", h("span.unseen", ", "), badge, h("span.unseen", " to answer"));
  return h(
    "button.tool",
    { type: "button", onclick: press, ...props },
    icon(symbol),
    h("span", label),
    waiting,
  );
}

/** @param {Table} table */
function tools(table) {
  const { session, view, you } = table;
  const toAnswer = view.offers.filter(({ receiver }) => receiver === you).length;
  return h(
    "nav.tools",
    { "aria-label": "Table" },
    tool("deed", "Deeds", () => openHoldings(table, you ?? view.current)),
    table.playing && tool("bank", "Bank", () => openBank(table)),
    table.playing && tool("deal", "Deals", () => openDealRoom(table), { class: { lit: toAnswer } }, toAnswer),
    tool("log", "Log", () => openLog(session)),
    tool("menu", "Menu", () => openMenu(session)),
  );
}

/** @param {Table} table */
function header({ session }) {
  const silent = isMuted() || (session.tv && isLocked());
  const toggleSound = andRedraw(() => setMuted(!silent));
  return h(
    "header.top",
    brand(),
    !session.tv && tool("book", "How to play", () => openManual(session), { title: "How to play" }),
    tool(silent ? "muted" : "sound", "Sound", toggleSound, { "aria-pressed": !silent, title: "Sound" }),
  );
}

/** The whole table. */

/** @import { Table } from "./table.js" */
import { h, remembered } from "../shell/dom.js";
import { furnished, tool } from "../shell/furniture.js";
import { board } from "./board/board.js";
import { dock } from "./dock/dock.js";
import { plates } from "./plates.js";
import { openBank } from "./sheets/bank.js";
import { openDealRoom } from "./sheets/deal-room.js";
import { openHoldings } from "./sheets/holdings.js";
import { offerSlips } from "./sheets/offers.js";

// Writing a bid or an offer changes neither, and a slow phone would feel each tap redraw them.
const steadyPlates = remembered(({ view, you, session }) => [view, you, session.online], plates);
const steadyBoard = remembered(
  ({ view, you, moment, dispatch, arrived, machine, resultPutAway }) => [
    view,
    you,
    moment,
    dispatch,
    arrived,
    machine,
    resultPutAway,
  ],
  board,
);

/** @param {Table} table */
export function layout(table) {
  return furnished(table, {
    dock: dock(table),
    tools: tools(table),
    plates: steadyPlates(table),
    board: steadyBoard(table),
    side: offerSlips(table),
  });
}

/** @param {Table} table */
function tools(table) {
  const { view, you } = table;
  const toAnswer = view.offers.filter(({ receiver }) => receiver === you).length;
  const badge =
    toAnswer > 0 && h("b.badge", h("span.unseen", ", "), toAnswer, h("span.unseen", " to answer"));
  return [
    tool("deed", "Deeds", () => openHoldings(table, you ?? view.current)),
    table.playing && tool("bank", "Bank", () => openBank(table)),
    table.playing && tool("deal", "Deals", () => openDealRoom(table), { class: { lit: toAnswer } }, badge),
  ];
}

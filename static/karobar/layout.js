/** The whole table. */

/** @import { Table } from "./table.js" */
import { remembered } from "../shell/dom.js";
import { badge, furnished, tool } from "../shell/furniture.js";
import { board } from "./board/board.js";
import { dock } from "./dock/dock.js";
import { plates } from "./plates.js";
import { openBank } from "./sheets/bank.js";
import { openDealRoom } from "./sheets/deal-room.js";
import { openHoldings } from "./sheets/holdings.js";
import { offerSlips } from "./sheets/offers.js";

// Writing a bid or an offer changes neither, and a slow phone would feel each tap redraw them.
const steadyPlates = remembered(
  ({ view, you, session, shown }) => [view, you, session.online, shown.seats],
  plates,
);
const steadyBoard = remembered(
  ({ view, you, shown, moment, dispatch, arrived, machine, resultPutAway }) => [
    view,
    you,
    shown.seats,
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
  return [
    tool("deed", "Deeds", () => openHoldings(table, you ?? view.current)),
    table.playing && tool("bank", "Bank", () => openBank(table)),
    table.playing &&
      tool(
        "deal",
        "Deals",
        () => openDealRoom(table),
        { class: { lit: toAnswer } },
        badge(toAnswer, "to answer"),
      ),
  ];
}

/** Puts the whole table together from its parts. */

/** @import { Table } from "./table.js" */
import { allTerms, badge, memo, t, tc, tool, withFrame } from "../shell/sdk.js";
import { board } from "./board/board.js";
import { plates } from "./board/plates.js";
import { sharedCircuits } from "./circuits.js";
import { openDealRoom } from "./deals/deal-room.js";
import { offerSlips } from "./deals/slips.js";
import { dock } from "./dock/dock.js";
import { openBank } from "./sheets/bank.js";
import { openHoldings } from "./sheets/holdings.js";

// Writing a bid or an offer changes neither, and a slow phone would feel each tap redraw them.
const steadyPlates = memo(
  ({ view, you, session, shown }) => [view, you, session.online, session.away, shown.seats],
  plates,
);
const steadyBoard = memo(
  ({ view, you, session, shown, moment, dispatch, arrived, machine, resultPutAway }) => [
    view,
    you,
    session.hasAnsweredAhead,
    shown.seats,
    moment,
    dispatch,
    arrived,
    machine,
    resultPutAway,
    allTerms().length,
  ],
  board,
);

/** @param {Table} table */
export function layout(table) {
  return withFrame(table, {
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
    // Translators: Titles to property. It is a short label.
    tool("deed", tc("property", "Deeds"), () => openHoldings(table, you ?? view.current)),
    table.playing && tool("bank", t("Bank"), () => openBank(table)),
    table.playing &&
      tool(
        "deal",
        // Translators: A short label on the button that opens the trades between players.
        t("Deals"),
        () => openDealRoom(table),
        { class: { lit: toAnswer || sharedCircuits(table).length } },
        // Translators: A screen reader says it after a number of offers, as in "Deals, 2 to answer".
        badge(toAnswer, t("to answer")),
      ),
  ];
}

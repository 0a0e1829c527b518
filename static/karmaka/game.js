/** Karmaka as the shell sees it. */

/** @import { Session } from "../shell/session.js" */
/** @import { GameInfo, GameTable, Snapshot } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { furnished, tool } from "../shell/furniture.js";
import { optionFor } from "../shell/options.js";
import { board } from "./board.js";
import { dock } from "./dock.js";
import { ladder } from "./ladder.js";
import { options } from "./options.js";
import { openFuture, openRuins } from "./piles.js";
import { play } from "./scenes.js";
import { describe } from "./sentences.js";
import { status } from "./status.js";
import { Table } from "./table.js";

export { chapters } from "./manual.js";

/** @type {Record<string, number>} */
const ARROWS = { arrowleft: -1, arrowright: 1 };

/** @param {Session} session @returns {GameTable} */
export function createTable(session) {
  const table = new Table(session);
  return {
    draw: () =>
      furnished(table, {
        dock: dock(table),
        tools: [
          table.own && tool("eye", "Future Life", () => openFuture(table)),
          tool("deed", "Ruins", () => openRuins(table)),
        ],
        plates: ladder(table),
        board: board(table),
      }),
    status: () => status(table),
    describe: (event) => describe(table, event),
    play: (events, next, tell) => play(table, events, next, tell),
    shortcut: (key) =>
      key in ARROWS ? () => table.selectNext(ARROWS[key]) : optionFor(session, options(table), key),
    isOut: (seat) => table.view.players[seat].resigned,
    whyNotResign: () => (table.view.players[table.you ?? 0].resigned ? "You have resigned." : null),
  };
}

/** @param {GameInfo} info @param {Snapshot} room */
export function lobbyNote(info, { seats, options: { sides } }) {
  if (sides !== "teams") return null;
  const { lone_rings: rings } = /** @type {Data} */ (info.data);
  if (seats.length === 3)
    return `House rule, 2v1: one of you, drawn by lot, plays alone, goes first and starts with ${rings} Karmic Rings.`;
  if (seats.length === 4)
    return "House rule, 2v2: the first and third seats play against the second and fourth.";
  return "Teams need three or four players. Two play the usual game.";
}

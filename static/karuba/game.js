/** Karuba as the shell sees it. */

/** @import { Child } from "../shell/dom.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { GameInfo, GameTable, Snapshot } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { furnished, tool } from "../shell/furniture.js";
import { board } from "./board.js";
import { dock } from "./dock.js";
import { shortcut } from "./keys.js";
import { plates } from "./plates.js";
import { play } from "./scenes.js";
import { describe, status } from "./sentences.js";
import { Table } from "./table.js";
import { openTray, stacks, tray } from "./tray.js";

export { chapters } from "./manual.js";

/** @param {Session} session @returns {GameTable} */
export function createTable(session) {
  const table = new Table(session);
  return {
    draw: () =>
      furnished(table, {
        dock: dock(table),
        tools: tool("deed", "Tiles", () => openTray(table), { "aria-label": "Tiles to come" }),
        plates: !session.tv && plates(table),
        board: board(table),
        side: [stacks(table), session.tv && tray(table)],
      }),
    status: () => status(table),
    describe: (event) => describe(table, event),
    play: (events, next, tell) => play(table, events, next, tell),
    shortcut: (key) => shortcut(table, key),
    isOut: (seat) => table.view.islands[seat].resigned,
    whyNotResign: () => (table.island?.resigned ? "You have resigned." : null),
  };
}

/** @param {GameInfo} info @param {Snapshot} room @returns {Child} */
export function lobbyNote(info, { seats, options }) {
  const { box_seats: inTheBox, stacks: values } = /** @type {Data} */ (info.data);
  const challenge =
    options.challenge &&
    `A challenge: the same island and tiles, with ${Number.parseInt(options.challenge, 10)} to beat. `;
  const stack = values[seats.length]?.join(", ");
  if (!stack || inTheBox.includes(seats.length)) return challenge;
  const ours =
    seats.length === 1
      ? `Start alone for a solo game, our own addition: every temple is worth ${stack}.`
      : `A table of ${seats.length} is our own addition, as if with two boxes: temples pay ${stack}.`;
  return [challenge, ours];
}

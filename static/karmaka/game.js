/** Exports what the shell needs to show Karmaka. */

/** @import { Session } from "../shell/sdk.js" */
/** @import { GameInfo, GameTable, Snapshot } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { isRightToLeft, optionFor, t, tc, tool, withFrame } from "../shell/sdk.js";
import { play } from "./animation/scenes.js";
import { board } from "./board/board.js";
import { ladder } from "./board/ladder.js";
import { openFuture, openRuins } from "./board/piles.js";
import { dock } from "./dock/dock.js";
import { options } from "./dock/options.js";
import { Table } from "./table.js";
import { describe } from "./text/sentences.js";
import { sinceYouLeft } from "./text/since-you-left.js";
import { status } from "./text/status.js";
import { goal, tip } from "./text/tips.js";

export { chapters } from "./manual.js";

/** Cards lie in reading order, and an arrow goes the way that it points. */
const RIGHTWARD = isRightToLeft ? -1 : 1;
/** @type {Record<string, number>} */
const ARROWS = { arrowleft: -RIGHTWARD, arrowright: RIGHTWARD };

/** @param {GameInfo} info */
export async function glossary(info) {
  return (await import("./text/glossary.js")).terms(/** @type {Data} */ (info.data));
}

/** @param {GameInfo} info */
export async function introduction(info) {
  return (await import("./introduction.js")).pages(/** @type {Data} */ (info.data));
}

/** @param {Session} session @returns {GameTable} */
export function createTable(session) {
  const table = new Table(session);
  return {
    draw: () =>
      withFrame(table, {
        dock: dock(table),
        tools: [
          table.own && tool("sprout", tc("Karmaka", "Future Life"), () => openFuture(table)),
          tool("ruins", tc("Karmaka", "Ruins"), () => openRuins(table)),
        ],
        plates: ladder(table),
        board: board(table),
      }),
    status: () => status(table),
    describe: (event) => describe(table, event),
    play: (events, next, tell) => play(table, events, next, tell),
    tip: () => tip(table),
    goal,
    shortcut: (key) =>
      key in ARROWS ? () => table.selectNext(ARROWS[key]) : optionFor(session, options(table), key),
    isOut: (seat) => table.view.players[seat].resigned,
    whyNotResign: () => (table.view.players[table.you ?? 0].resigned ? t("You have resigned.") : null),
    ahead: {
      coversDecision: () => ["offer", "rings"].includes(table.view.question?.kind ?? ""),
      async load() {
        const { aheadForm } = await import("./days/sheets/ahead.js");
        return (standing) => aheadForm(table, standing);
      },
    },
    sinceYouLeft: (events, wasLate) => sinceYouLeft(table, events, wasLate),
  };
}

/** @param {GameInfo} info @param {Snapshot} room */
export function lobbyNote(info, { seats, options: { sides } }) {
  if (sides !== "teams") return null;
  const { lone_rings: rings } = /** @type {Data} */ (info.data);
  if (seats.length === 3)
    return t(
      "House rule, 2v1: one of you, drawn by lot, plays alone, goes first and starts with {rings} Karmic Rings.",
      { rings },
    );
  return seats.length < 3 && t("Teams need three or four players. Two play the usual game.");
}

/** Exports what the shell needs to show Karuba. */

/** @import { Child, Session } from "../shell/sdk.js" */
/** @import { GameInfo, GameTable, Snapshot } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { t, tool, withFrame } from "../shell/sdk.js";
import { play } from "./animation/scenes.js";
import { board } from "./board/board.js";
import { plates } from "./board/plates.js";
import { openTray, stacks, tray } from "./board/tray.js";
import { dock } from "./dock/dock.js";
import { shortcut } from "./dock/keys.js";
import { Table } from "./table.js";
import { stackWords } from "./text/amounts.js";
import { goal } from "./text/goal.js";
import { describe, status } from "./text/sentences.js";
import { sinceYouLeft } from "./text/since-you-left.js";
import { tip } from "./text/tips.js";

export { chapters } from "./manual.js";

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
        tools: tool("deed", t("Tiles"), () => openTray(table), { "aria-label": t("Tiles to come") }),
        plates: !session.tv && plates(table),
        board: board(table),
        side: [stacks(table), session.tv && tray(table)],
      }),
    status: () => status(table),
    describe: (event) => describe(table, event),
    play: (events, next, tell) => play(table, events, next, tell),
    tip: () => tip(table),
    goal,
    shortcut: (key) => shortcut(table, key),
    isOut: (seat) => table.view.islands[seat].resigned,
    whyNotResign: () => (table.island?.resigned ? t("You have resigned.") : null),
    sinceYouLeft: (events, wasLate) => sinceYouLeft(table, events, wasLate),
  };
}

/** @param {GameInfo} info @param {Snapshot} room @returns {Child} */
export function lobbyNote(info, { seats, options }) {
  const { box_seats: inTheBox, stacks: paid } = /** @type {Data} */ (info.data);
  const challenge =
    options.challenge &&
    t("A challenge: the same island and tiles, with {score} to beat.", {
      score: Number.parseInt(options.challenge, 10),
    });
  const number = seats.length;
  if (!paid[number] || inTheBox.includes(number)) return challenge;
  const points = stackWords(paid[number]);
  // Translators: "Our own addition" is a rule that the published game lacks. {points} is a bare number.
  const solo = t("Start alone for a solo game, our own addition: every temple is worth {points}.", {
    points,
  });
  // Translators: {number} is of players, five or more. A box is a copy of the published game. {points} is
  // such as "5, 4, 3".
  const crowd = t("A table of {number} is our own addition, as if with two boxes: temples pay {points}.", {
    number,
    points,
  });
  return [challenge && [challenge, " "], number === 1 ? solo : crowd];
}

/** Karobar as the shell sees it. */

/** @import { Session } from "../shell/session.js" */
/** @import { GameTable } from "../shell/types.js" */
import { optionFor } from "../shell/options.js";
import { choices } from "./dock/choices.js";
import { layout } from "./layout.js";
import { play } from "./scenes.js";
import { describe, offerAnswered } from "./sentences.js";
import { status } from "./status.js";
import { Table } from "./table.js";

export { chapters } from "./manual.js";

/** @param {Session} session @returns {GameTable} */
export function createTable(session) {
  const table = new Table(session);
  return {
    draw: () => layout(table),
    status: () => status(table),
    describe: (event) => describe(table, event),
    play: (events, next, tell) => play(table, events, next, tell),
    heard: () => table.waiting.sendWhatIsReady(),
    shortcut: (key) => optionFor(session, choices(table), key),
    isOut: (seat) => Boolean(table.view.players[seat].out),
    subjectOf: (action) => offerAnswered(table, action),
    whyNotResign: () =>
      table.own?.may_resign ? null : table.data.refusals[table.playing ? "settling" : "out_of_game"],
  };
}

/** Exports what the shell needs to show Karobar. */

/** @import { Session } from "../shell/sdk.js" */
/** @import { GameInfo, GameTable } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { optionFor } from "../shell/sdk.js";
import { play } from "./animation/scenes.js";
import { AUTOMATIONS } from "./automation/routine.js";
import { everyChoice } from "./dock/choices.js";
import { layout } from "./layout.js";
import { Table } from "./table.js";
import { goal } from "./text/goal.js";
import { describe, offerAnswered } from "./text/sentences.js";
import { sinceYouLeft } from "./text/since-you-left.js";
import { status } from "./text/status.js";
import { buildingTip, offerTip, questionTip } from "./text/tips.js";

export { chapters } from "./manual/manual.js";

/** @param {GameInfo} info */
export async function glossary(info) {
  return (await import("./text/glossary.js")).terms(/** @type {Data} */ (info.data));
}

/** @param {GameInfo} info @param {Record<string, string>} options */
export async function introduction(info, options) {
  return (await import("./introduction.js")).pages(/** @type {Data} */ (info.data), info, options);
}

/** @param {Session} session @returns {GameTable} */
export function createTable(session) {
  const table = new Table(session);
  return {
    draw: () => layout(table),
    status: () => status(table),
    describe: (event) => describe(table, event),
    play: (events, next, tell) => play(table, events, next, tell),
    heard: () => table.queue.follow(),
    tip: () => questionTip(table) ?? offerTip(table) ?? buildingTip(table),
    goal: () => goal(table),
    automations: AUTOMATIONS,
    shortcut: (key) => optionFor(session, everyChoice(table), key),
    isOut: (seat) => Boolean(table.view.players[seat].out),
    subjectOf: (action) => offerAnswered(table, action),
    whyNotResign: () =>
      table.own?.may_resign ? null : table.data.refusals[table.playing ? "settling" : "out_of_game"],
    ahead: {
      coversDecision: () => table.view.question?.kind === "auction",
      load: async () => (await import("./days/sheets/ahead.js")).aheadForm(table),
    },
    sinceYouLeft: (events, wasLate) => sinceYouLeft(table, events, wasLate),
  };
}

/** Takes a decision that the engine calls routine for the player, after a countdown that any tap stops. */

/** @import { Action } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { View } from "../types.js" */
import { announce, h, isAutomatic, isSheetOpen, redraw, t } from "../../shell/sdk.js";
import { turnOf } from "./queued-action.js";

export const AUTOMATIONS = {
  end_turn: t("End my turn when nothing is left to do"),
  keep: t("Ask about a Nudge only when it matters"),
};

/** @type {Record<string, { seconds: number, words: string }>} */
const COUNTDOWNS = {
  end_turn: { seconds: 3, words: t("Your turn ends in a moment. Tap or press a key to stay.") },
  keep: { seconds: 2, words: t("You keep the roll in a moment. Tap or press a key to Nudge.") },
};

const LATE_TAP_MS = 900;

/** Names a decision, so that what was said of one is not taken for the next. @param {View} view */
export function decisionOf({ question, quarter, current, stage }) {
  return question ? `${question.id}` : `${quarter} ${current} ${stage}`;
}

/** Names the last roll, which a bonus roll or the next turn replaces. @param {View} view */
function rollOf(view) {
  return `${turnOf(view)} ${view.stage}`;
}

/** Ignores a tap that comes just too late, which would land on the next decision's buttons. */
function ignoreLateTaps() {
  const ignore = (/** @type {Event} */ event) => {
    if (event.target instanceof Element && event.target.closest(".dock .button")) event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
  setTimeout(() => removeEventListener("click", ignore, { capture: true }), LATE_TAP_MS);
}

export class Routine {
  /** @type {{ decision: string, left: number, timer: number, listening: AbortController } | null} */
  #countdown = null;
  /** Names the decision that the player has stopped, or that has been sent. */
  #settled = "";
  /** Names the decision for which the player has asked to see every answer. */
  #calledFor = "";
  /** Names the last roll that this device kept. */
  #kept = "";
  /**
   * Maps each Circuit that a deal could complete to the decision at which that was first shown.
   * @type {Map<string, string>}
   */
  #dealsShown = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    document.addEventListener("visibilitychange", redraw);
  }

  /**
   * Returns the routine answer to the decision on show, if this device is to take it.
   * @returns {Action | null}
   */
  get action() {
    const { own, view } = this.table;
    return own?.routine && isAutomatic(own.routine.type) && this.#calledFor !== decisionOf(view)
      ? own.routine
      : null;
  }

  /** Returns the seconds left, or null if nothing is counting. */
  get left() {
    return this.#countdown?.left ?? null;
  }

  /** Says whether this device kept the roll on show, so that the player may wonder where their Nudge was. */
  get hasKeptRoll() {
    return this.#kept === rollOf(this.table.view);
  }

  callFor() {
    this.#calledFor = decisionOf(this.table.view);
    redraw();
  }

  /** Starts or stops the countdown to suit the table as it is about to be drawn, and gives its bar. */
  follow() {
    const decision = this.#mayCount() ? decisionOf(this.table.view) : null;
    if (this.#countdown?.decision !== decision) this.#cancel();
    if (!decision || !this.action) return null;
    const { seconds, words } = COUNTDOWNS[this.action.type];
    if (!this.#countdown) this.#start(decision, seconds, words);
    return h("i.countdown", { key: decision, style: { "--seconds": `${seconds}s` } });
  }

  /** Allows the countdown only in plain sight of a player who is doing nothing else, and has no stand-in. */
  #mayCount() {
    const { session, view, queue, waitedOn, you } = this.table;
    const { latest } = session;
    const now = /** @type {View} */ (latest.view);
    if (!this.action || !waitedOn || !now.private?.routine || decisionOf(now) !== decisionOf(view))
      return false;
    const isBusy = isSheetOpen() || !queue.isEmpty || session.underWay.length > 0;
    const isAway =
      document.hidden || session.isCovered || !session.connected || latest.seats[you ?? 0].stand_in;
    return !(
      isBusy ||
      isAway ||
      latest.table.paused ||
      this.#settled === decisionOf(view) ||
      this.#hasNewDeal()
    );
  }

  /**
   * Says whether a deal has just come within reach. It is shown for one turn before turns end by themselves
   * again.
   */
  #hasNewDeal() {
    const decision = decisionOf(this.table.view);
    const circuit = this.action?.type === "end_turn" ? this.table.dealFinder.circuit : null;
    if (circuit && !this.#dealsShown.has(circuit)) this.#dealsShown.set(circuit, decision);
    return circuit === undefined || (circuit !== null && this.#dealsShown.get(circuit) === decision);
  }

  /** @param {string} decision @param {number} seconds @param {string} words */
  #start(decision, seconds, words) {
    const listening = new AbortController();
    const stop = () => {
      this.#settled = decision;
      this.#cancel();
      redraw();
    };
    // A screen reader's tap is a click with no pointer.
    for (const type of ["pointerdown", "click", "keydown"]) {
      addEventListener(type, stop, { capture: true, signal: listening.signal });
    }
    this.#countdown = { decision, left: seconds, timer: setInterval(() => this.#tick(), 1000), listening };
    announce(words);
  }

  #tick() {
    const [countdown, action] = [this.#countdown, this.action];
    if (!countdown || !action || !this.#mayCount()) this.#cancel();
    else if (--countdown.left === 0) {
      this.#settled = countdown.decision;
      this.#cancel();
      if (action.type === "keep") this.#kept = rollOf(this.table.view);
      ignoreLateTaps();
      // A refusal means that the table has moved on, which the player will see.
      this.table.session.send(action, this.table.shown.seq);
    }
    redraw();
  }

  #cancel() {
    clearInterval(this.#countdown?.timer);
    this.#countdown?.listening.abort();
    this.#countdown = null;
  }
}

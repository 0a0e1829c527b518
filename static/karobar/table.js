/** Holds Karobar as it is shown, and what lies on its table. */

/** @import { Session } from "../shell/sdk.js" */
/** @import { GameEvent } from "../shell/types.js" */
/** @import { Data, View } from "./types.js" */
import { BaseTable, t } from "../shell/sdk.js";
import { ActionQueue } from "./automation/action-queue.js";
import { Builder } from "./automation/builder.js";
import { Routine } from "./automation/routine.js";
import { DealFinder } from "./deals/deal-finder.js";

/** @extends {BaseTable<Data, View>} */
export class Table extends BaseTable {
  /** Holds the Dispatch that is face up. @type {string | null} */
  dispatch = null;
  /** Says whether the current player's piece has been seen to come to its space. */
  arrived = false;
  /** @type {{ payment: GameEvent, phase: "reading" | "approved" | "done" } | null} */
  machine = null;

  /** @param {Session} session */
  constructor(session) {
    super(session);
    this.queue = new ActionQueue(this);
    this.builder = new Builder(this);
    this.dealFinder = new DealFinder(this);
    this.routine = new Routine(this);
  }

  get own() {
    return this.view.private;
  }

  /** Says whether this page has a seat that is still in a game that is still on. */
  get playing() {
    return Boolean(this.own?.bank);
  }

  /** Returns the debt, if it is this player's. */
  get debt() {
    const { question } = this.view;
    return question?.kind === "debt" && question.seat === this.you ? question : null;
  }

  /** Returns what the bank would take, if this player's loan is due next Quarter. */
  get collection() {
    return this.you === null ? null : this.view.players[this.you].collection;
  }

  /** @param {number} seat */
  deedsOf(seat) {
    return Object.keys(this.view.deeds)
      .map(Number)
      .filter((space) => this.view.deeds[space]?.owner === seat);
  }

  /** Names a seat to start a sentence, or the bank for null. @param {number | null} seat */
  who(seat) {
    // Translators: Stands where a player's name would, at the start of a sentence.
    return seat === null ? t("The bank") : super.who(seat);
  }

  /** @param {number | null} seat */
  whom(seat) {
    // Translators: Stands where a player's name would, within a sentence.
    return seat === null ? t("the bank") : super.whom(seat);
  }

  /** Returns the class that gives an element a player's colour and seal. @param {number | null} seat */
  livery(seat) {
    return { [`of-${seat === null ? "bank" : this.shown.seats[seat].piece}`]: true };
  }

  /** Returns the Quarter's Headline, with its effect as it now stands. @param {string | null} [id] */
  headline(id = this.view.headline) {
    const headline = id ? this.data.headlines[id] : null;
    return headline && { ...headline, ...(this.view.final ? headline.final : {}) };
  }
}

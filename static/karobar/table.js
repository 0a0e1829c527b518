/** Karobar as it is shown, and what lies on its table. */

/** @import { Session } from "../shell/session.js" */
/** @import { GameEvent } from "../shell/types.js" */
/** @import { Data, View } from "./types.js" */
import { BaseTable } from "../shell/table.js";
import { Waiting } from "./waiting.js";

/** @extends {BaseTable<Data, View>} */
export class Table extends BaseTable {
  /** The Dispatch that is face up. @type {string | null} */
  dispatch = null;
  /** Whether the current player's piece has been seen to come to its space. */
  arrived = false;
  /** @type {{ payment: GameEvent, phase: "reading" | "approved" | "done" } | null} */
  machine = null;

  /** @param {Session} session */
  constructor(session) {
    super(session);
    this.waiting = new Waiting(session);
  }

  get own() {
    return this.view.private;
  }

  /** Whether this page has a seat that is still in a game that is still on. */
  get playing() {
    return Boolean(this.own?.bank);
  }

  /** The debt, if it is this player's. */
  get debt() {
    const { question } = this.view;
    return question?.kind === "debt" && question.seat === this.you ? question : null;
  }

  /** @param {number} seat */
  deedsOf(seat) {
    return Object.keys(this.view.deeds)
      .map(Number)
      .filter((space) => this.view.deeds[space]?.owner === seat);
  }

  /** Null is the bank. @param {number | null} seat */
  who(seat) {
    return seat === null ? "The bank" : super.who(seat);
  }

  /** @param {number | null} seat */
  whom(seat) {
    return seat === null ? "the bank" : super.whom(seat);
  }

  /** The class that gives an element a player's colour and seal. @param {number | null} seat */
  livery(seat) {
    return { [`of-${seat === null ? "bank" : this.shown.seats[seat].piece}`]: true };
  }

  /** The Quarter's Headline with its effect as it now stands. @param {string | null} [id] */
  headline(id = this.view.headline) {
    const headline = id ? this.data.headlines[id] : null;
    return headline && { ...headline, ...(this.view.final ? headline.final : {}) };
  }
}

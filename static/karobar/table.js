/** What every part of Karobar's table is handed: the game as it is shown, and what this page has in hand. */

/** @import { Child } from "../shared/dom.js" */
/** @import { Session } from "../shared/session.js" */
/** @import { Action, GameEvent, Snapshot } from "../shared/types.js" */
/** @import { Data, View } from "./types.js" */
import { named, pieceImage } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { Waiting } from "./waiting.js";

export class Table {
  /** What lies over the board for a moment. @type {{ event: GameEvent, step: number } | null} */
  moment = null;
  /** The Dispatch that is face up. @type {string | null} */
  dispatch = null;
  /** Whether the current player's piece has been seen to come to its space. */
  arrived = false;
  /** @type {{ payment: GameEvent, phase: "reading" | "approved" | "done" } | null} */
  machine = null;
  /** Stands in for the status line while an update is being shown. @type {Child} */
  narration = null;
  reckoningPutAway = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.data = /** @type {Data} */ (session.info.data);
    this.waiting = new Waiting(session);
  }

  get shown() {
    return /** @type {Snapshot<View>} */ (this.session.shown);
  }

  get view() {
    return this.shown.view;
  }

  get own() {
    return this.view.private;
  }

  get you() {
    return this.shown.you;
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

  /** The legal action of this type that has these keys. @param {string} type @param {Partial<Action>} [keys] */
  legal(type, keys = {}) {
    const wanted = Object.entries({ type, ...keys });
    return this.shown.legal.find((action) => wanted.every(([key, value]) => action[key] === value));
  }

  /** @param {number} seat */
  deedsOf(seat) {
    return Object.keys(this.view.deeds)
      .map(Number)
      .filter((space) => this.view.deeds[space]?.owner === seat);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.shown.seats[seat].name;
  }

  /** To start a sentence. Null is the bank. @param {number | null} seat */
  who(seat) {
    if (seat === null) return "The bank";
    return seat === this.you ? h("b.name", "You") : named(this.nameOf(seat));
  }

  /** Within a sentence. @param {number | null} seat */
  whom(seat) {
    if (seat === null) return "the bank";
    return seat === this.you ? h("b.name", "you") : named(this.nameOf(seat));
  }

  /** The class that gives an element a player's colour and seal. @param {number | null} seat */
  livery(seat) {
    return { [`of-${seat === null ? "bank" : this.shown.seats[seat].piece}`]: true };
  }

  /** @param {number} seat */
  piece(seat) {
    return pieceImage("karobar", this.shown.seats[seat].piece);
  }

  /** The Quarter's Headline with its effect as it now stands. @param {string | null} [id] */
  headline(id = this.view.headline) {
    const headline = id ? this.data.headlines[id] : null;
    return headline && { ...headline, ...(this.view.final ? headline.final : {}) };
  }
}

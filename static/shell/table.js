/** What every part of a game's table is handed. A game extends it with what its page has in hand. */

/** @import { Child } from "./dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Action, GameEvent, Snapshot } from "./types.js" */
import { named, pieceImage } from "./controls.js";
import { h, say } from "./dom.js";
import { redraw } from "./screen.js";
import { listed } from "./wording.js";

/** @template Data, View */
export class BaseTable {
  /** Stands in for the status line while an update is being shown. @type {Child} */
  narration = null;
  /** Whether the player has turned from the result to look at the board. */
  resultPutAway = false;
  /** What lies over the board for a moment. @type {{ event: GameEvent, step: number } | null} */
  moment = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.data = /** @type {Data} */ (session.info.data);
  }

  get shown() {
    return /** @type {Snapshot<View>} */ (this.session.shown);
  }

  get view() {
    return this.shown.view;
  }

  get you() {
    return this.shown.you;
  }

  /** Whether the table, as it is shown, waits for this player. */
  get waitedOn() {
    return !this.narration && this.you !== null && this.shown.waiting_on.includes(this.you);
  }

  /** The legal action of this type that has these keys. @param {string} type @param {Partial<Action>} [keys] */
  legal(type, keys = {}) {
    const wanted = Object.entries({ type, ...keys });
    return this.shown.legal.find((action) => wanted.every(([key, value]) => action[key] === value));
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.shown.seats[seat].name;
  }

  /** The icon and the word for a person who is not at their seat. @param {number} seat @returns {[string, string] | null} */
  absence(seat) {
    const { bot, player, stand_in } = this.shown.seats[seat];
    if (stand_in && !this.shown.result) return ["bot", "Stand-in"];
    return !bot && this.session.online?.includes(player) === false ? ["offline", "Away"] : null;
  }

  /** To start a sentence. @param {number} seat @returns {Child} */
  who(seat) {
    return seat === this.you ? h("b.name", "You") : named(this.nameOf(seat));
  }

  /** Within a sentence. @param {number} seat @returns {Child} */
  whom(seat) {
    return seat === this.you ? h("b.name", "you") : named(this.nameOf(seat));
  }

  /** To start a sentence: three names at most, so that it stays a line. @param {number[]} seats */
  several(seats) {
    const names = seats.map((seat, index) => (index ? this.whom(seat) : this.who(seat)));
    return listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);
  }

  /** @param {number[]} winners */
  winnerWords(winners) {
    if (winners.length > 1) return say`${this.several(winners)} win together`;
    return winners[0] === this.you ? "You win!" : say`${this.who(winners[0])} wins!`;
  }

  /** @param {number} seat */
  piece(seat) {
    return pieceImage(this.session.info.id, this.shown.seats[seat].piece);
  }

  /** A sound, unless its scene is being skipped. @param {() => void} sound */
  hear(sound) {
    if (!this.session.playback.skipping) sound();
  }

  /** Shows what has just been changed, and gives people time to see it. @param {() => void} sound @param {number} ms */
  beat(sound, ms) {
    this.hear(sound);
    redraw();
    return this.session.playback.wait(ms);
  }

  /** Makes an event the `moment`, through each of its steps. @param {GameEvent} event @param {[() => void, number][]} steps */
  async hold(event, steps) {
    for (const [step, [sound, ms]] of steps.entries()) {
      this.moment = { event, step };
      await this.beat(sound, ms);
    }
    this.moment = null;
  }
}

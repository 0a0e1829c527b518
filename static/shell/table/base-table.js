/**
 * Gives every part of a game's table the shown state and common helpers. A game extends it with its page's
 * own state.
 */

/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Action, GameEvent, Snapshot } from "../types.js" */
import { t, tc } from "../core/translate.js";
import { listed } from "../text/wording.js";
import { named, pieceImage, reader } from "../ui/controls.js";
import { redraw } from "../ui/redraw.js";

/** @template Data, View */
export class BaseTable {
  /** Stands in for the status line while an update is being shown. @type {Child} */
  narration = null;
  /** Says whether the player has turned from the result to look at the board. */
  resultPutAway = false;
  /**
   * Holds the event that is shown over the board for a moment.
   * @type {{ event: GameEvent, step: number } | null}
   */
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

  /** Says whether the table, as it is shown, waits for this player. */
  get waitedOn() {
    const isAsked = !this.narration && this.you !== null && this.shown.waiting_on.includes(this.you);
    return isAsked && !this.hasAnsweredAhead;
  }

  /** Says whether the server will make, or may yet turn out to make, this player's answer to what is asked. */
  get hasAnsweredAhead() {
    return ["yes", "unknown"].includes(this.session.hasAnsweredAhead);
  }

  /**
   * Finds the legal action of this type that has these keys.
   * @param {string} type @param {Partial<Action>} [keys]
   */
  legal(type, keys = {}) {
    const wanted = Object.entries({ type, ...keys });
    return this.shown.legal.find((action) => wanted.every(([key, value]) => action[key] === value));
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.shown.seats[seat].name;
  }

  /**
   * Returns the icon and the word for a person who is not at their seat.
   * @param {number} seat @returns {[string, string] | null}
   */
  absence(seat) {
    const { bot, player, stand_in } = this.shown.seats[seat];
    // Translators: A short label: a bot plays for this person until they are back.
    if (stand_in && !this.shown.result) return ["bot", t("Stand-in")];
    // Over days, having no page open is the usual thing.
    const { away } = this.session;
    if (away) return away.includes(seat) ? ["plane", tc("player", "Away")] : null;
    return !bot && this.session.online?.includes(player) === false ? ["offline", tc("player", "Away")] : null;
  }

  /** Names a seat at the start of a sentence. @param {number} seat @returns {Child} */
  who(seat) {
    return seat === this.you ? reader(t("You")) : named(this.nameOf(seat));
  }

  /** Names a seat within a sentence. @param {number} seat @returns {Child} */
  whom(seat) {
    return seat === this.you ? reader(t("you")) : named(this.nameOf(seat));
  }

  /**
   * Names seats at the start of a sentence, three at most, so that it stays a line.
   * @param {number[]} seats
   */
  several(seats) {
    const names = seats.map((seat, index) => (index ? this.whom(seat) : this.who(seat)));
    if (names.length <= 3) return listed(names);
    // Translators: Ends a list of names, as in “Asha, Bela and 2 more”. It is at least 2.
    return listed([...names.slice(0, 2), tc("players", "{count} more", { count: names.length - 2 })]);
  }

  /** @param {number[]} winners */
  winnerWords(winners) {
    // Translators: The list may have “you” in it.
    if (winners.length > 1) return t("{players} win together", { players: this.several(winners) });
    return winners[0] === this.you ? t("You win!") : t("{player} wins!", { player: this.who(winners[0]) });
  }

  /** Returns the dock's status line, which does not repeat a result that is on show. @param {Child} status */
  statusLine(status) {
    return this.shown.result && !this.resultPutAway && !this.narration ? t("This game is over.") : status;
  }

  /** @param {number} seat */
  piece(seat) {
    return pieceImage(this.session.info.id, this.shown.seats[seat].piece);
  }

  /**
   * Returns the milliseconds for an event's scene, or for a share of it. They come from the pauses in the
   * game's roster, so that the bots wait for as long as the table takes.
   * @param {string} type @param {number} [share]
   */
  duration(type, share = 1) {
    return Math.round(this.session.info.pauses[type] * 1000 * share);
  }

  /** Plays a sound, unless its scene is being skipped. @param {() => void} sound */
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

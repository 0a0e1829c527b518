/**
 * Words the game for a player from only what a spectator knows, so that the words can be said in a room
 * full of rivals. They come from a second table, which is never given a secret and never sees the first.
 */

import { textOf } from "../core/dom.js";
/** @import { GameEvent, GameTable } from "../types.js" */
import { Session } from "../table/session.js";

export class PublicWords {
  /** @type {Session | undefined} */
  #onlooker;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /**
   * Asks the table as a spectator has it, but with one seat called "you".
   * @template T @param {number | null} you @param {(table: GameTable) => T} question
   */
  #ask(you, question) {
    const { code, info, game, latest } = this.session;
    const view = { .../** @type {object} */ (latest.view), private: null };
    // Which kinds of move are open is no secret, but the cards and sums in them may be.
    const legal = latest.legal.map(({ type }) => ({ type }));
    this.#onlooker ??= new Session(code, false, info, game);
    this.#onlooker.shown = this.#onlooker.latest = { ...latest, you, view, legal };
    try {
      return question(this.#onlooker.table);
    } catch (error) {
      // A game that cannot do without its secrets is silent, and can still be played.
      reportError(error);
      return null;
    }
  }

  status() {
    return textOf(this.#ask(this.session.latest.you, (table) => table.status()));
  }

  /**
   * Words an event if it is about this player, which is when a spectator would be told it in other words.
   * @param {GameEvent} event One that everyone was sent.
   */
  about(event) {
    const lineFor = (/** @type {number | null} */ you) => this.#ask(you, (table) => table.describe(event));
    const [yours, theirs] = [lineFor(this.session.latest.you), lineFor(null)];
    return JSON.stringify(yours) === JSON.stringify(theirs) ? "" : textOf(yours?.words);
  }
}

/** Sends this page's actions one at a time, in order, and remembers them until they have been shown. */

/** @import { Action } from "../types.js" */
/** @import { LiveSession } from "./live-session.js" */
import { Refusal } from "../net/api.js";
import { redraw, redrawNow } from "../ui/redraw.js";

export class Outbox {
  /** Lists the recent actions, each with the `seq` that shows it. @type {{ action: Action, seq: number }[]} */
  #sent = [];
  /** Settles once the last of them has its answer. @type {Promise<unknown>} */
  #answered = Promise.resolve();
  #actedAt = 0;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  /** Lists the actions whose outcome the room did not yet have at this `seq`. @param {number} seq */
  after(seq) {
    return this.#sent.filter((sent) => sent.seq > seq).map(({ action }) => action);
  }

  /** @param {Action} action @param {number} seen @returns {Promise<Refusal | null>} */
  send(action, seen) {
    const { session } = this;
    const { you } = session.latest;
    const sent = { action, seq: Number.POSITIVE_INFINITY };
    this.#sent = [...this.#sent.filter(({ seq }) => seq > session.shown.seq), sent];
    const answer = this.#answered.then(async () => {
      // A player knows what they did on this page, whether or not it has been shown yet.
      const outcome = await session.connection.act(you, action, Math.max(seen, this.#actedAt));
      sent.seq = outcome instanceof Refusal ? 0 : outcome;
      this.#actedAt = Math.max(this.#actedAt, sent.seq);
      session.table.heard?.();
      session.curtain.consider();
      redraw();
      return outcome instanceof Refusal ? outcome : null;
    });
    this.#answered = answer;
    redrawNow();
    return answer;
  }

  clear() {
    this.#sent = [];
    this.#answered = Promise.resolve();
    this.#actedAt = 0;
  }
}

/** Asks the engine what a drafted action would come to, since the browser knows no rules. */

/** @import { Session } from "./session.js" */
/** @import { Action, Json } from "../types.js" */
import { messageOf } from "../net/api.js";
import { redraw } from "../ui/redraw.js";

export class Preview {
  #asked = "";
  #answered = "";
  /** @type {Json} */
  #answer = {};

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /**
   * Returns the latest answer, which stays up while a newer one is fetched. `current` says whether it is for
   * this very action, and `refused` is the engine's sentence if it would not allow it.
   * @param {Action} action
   * @returns {Json}
   */
  of(action) {
    const drafted = JSON.stringify(action);
    const { latest, canPreview, underWay } = this.session;
    const question = `${latest.seq} ${canPreview} ${drafted}`;
    // Once it has been sent, the engine would only say that it cannot be sent again.
    const worthAsking = canPreview && !underWay.some(({ type }) => type === action.type);
    if (question !== this.#asked && worthAsking) this.#ask(question, drafted, action);
    return { ...this.#answer, current: this.#answered === drafted };
  }

  /** @param {string} question @param {string} drafted @param {Action} action */
  async #ask(question, drafted, action) {
    this.#asked = question;
    const answer = await this.session.call("POST", "/preview", { action }).catch((error) => {
      const refused = messageOf(error);
      if (error.code === "unreachable") this.#asked = "";
      return error.code === "unreachable" ? null : { refused };
    });
    if (!answer || question !== this.#asked) return;
    this.#answer = answer;
    this.#answered = drafted;
    redraw();
  }
}

/** Holds what the room keeps for this player alone in a game over days, which no update carries. */

/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Json } from "../types.js" */
import { redraw } from "../ui/redraw.js";

export class OwnSeat {
  /** Holds the last answer of `GET /you`, with the seat that it is for. @type {Json | null} */
  #answer = null;
  /** Names the seat for which the last request failed. @type {number | null} */
  #failedFor = null;
  /** Requests go one by one, so that the last answer is the newest. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  get known() {
    return this.#answer?.seat === this.session.latest.you ? this.#answer : null;
  }

  /**
   * Says whether the decision on show has a standing answer. Until the server has said, it is "unknown" for
   * a player who may have one, so that nobody is called to a turn which is then taken away.
   * @returns {"yes" | "no" | "unknown"}
   */
  get hasAnswered() {
    const { known, session } = this;
    const { you, waiting_on } = session.shown;
    const isOpen = you !== null && waiting_on.includes(you) && session.table.ahead?.coversDecision();
    if (!isOpen || this.#failedFor === you) return "no";
    if (!known) return "unknown";
    if (known.waits_for_you || !Object.keys(known.standing).length) return "no";
    return known.wasAwaited ? "yes" : "unknown";
  }

  refresh() {
    return this.#request(() => this.session.call("GET", "/you").catch(() => null), true);
  }

  /** @param {number} days With 0, the player is back. */
  setAway(days) {
    return this.#request(() => this.session.ask("PUT", "/you/away", { days }));
  }

  /** @param {(standing: Json) => Json} change Is given the newest answers, so that quick taps all count. */
  changeStanding(change) {
    const { session } = this;
    return this.#request(() =>
      session.ask("PUT", "/you/standing", { standing: change(this.known?.standing ?? {}) }),
    );
  }

  /** Says whether it was answered. @param {() => Promise<Json | null>} send */
  #request(send, isRefresh = false) {
    const { session } = this;
    const seat = session.latest.you;
    const done = this.#queue.then(async () => {
      // A shared device may have changed hands while this waited.
      if (seat === null || seat !== session.latest.you) return false;
      const wasAwaited = session.latest.waiting_on.includes(seat);
      const answer = await send();
      if (answer) this.#answer = { ...answer, seat, wasAwaited };
      if (answer || isRefresh) this.#failedFor = answer ? null : seat;
      if (session.playback.playing) redraw();
      else session.settled();
      return Boolean(answer);
    });
    this.#queue = done;
    return done;
  }
}

/** Fetches the finale once the game has ended. Without it, the game's own result is all there is. */

/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Child } from "../core/dom.js" */
import { redraw } from "../ui/redraw.js";

const TV_WAITS_MS = 2000;

export class Ending {
  /** @type {{ begin(isFresh: boolean): void, slip(): Child, isInFront: boolean } | null} */
  #finale = null;
  /** Counts the snapshots at the last try, so that a failure is tried again after a reconnection. */
  #triedAt = 0;
  #sawPlay = false;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  /** Holds a TV's last move back a moment, or the plain result would flash up before the show. */
  prepare() {
    const { latest, shown, tv, playback } = this.session;
    if (!latest.result || shown.result) return;
    this.#sawPlay = true;
    const loading = this.#load();
    if (tv) playback.add(() => Promise.race([loading, playback.wait(TV_WAITS_MS)]));
  }

  /** Begins the finale once the game's own ending has been shown. */
  follow() {
    const { result, status } = this.session.shown;
    if (status === "playing") this.#sawPlay = true;
    if (!result) return;
    if (this.#finale) this.#finale.begin(this.#sawPlay);
    else this.#load();
  }

  /** Says whether a TV's show stands in place of the table, and so has the table's buttons. */
  get isInFront() {
    return Boolean(this.#finale?.isInFront);
  }

  slip() {
    return this.#finale?.slip();
  }

  async #load() {
    const { session } = this;
    if (this.#finale || this.#triedAt === session.snapshots) return;
    this.#triedAt = session.snapshots;
    const loading = import("../../finale/finale.js").then(({ loadFinale }) => loadFinale(session));
    const finale = await loading.catch(() => null);
    this.#finale ??= finale;
    if (!finale) return;
    this.follow();
    redraw();
  }
}

/** Fetches the finale once the game has ended. Without it, the game's own result is all there is. */

/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Child } from "../core/dom.js" */
import { preferences } from "../device/preferences.js";
import { redraw } from "../ui/redraw.js";

const TV_WAITS_MS = 2000;
const PHONE_WAITS_MS = 8000;

export class Ending {
  /** @type {{ begin(isFresh: boolean): void, slip(): Child, waitForTheTv(): Promise<void>, isInFront: boolean } | null} */
  #finale = null;
  /** Counts the snapshots at the last try, so that a failure is tried again after a reconnection. */
  #triedAt = 0;
  #sawPlay = false;
  #sawEnd = false;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  /**
   * Holds the last move back. A TV waits a moment, or the plain result would flash up before the show. A phone
   * waits for that show, which it would spoil.
   */
  prepare() {
    const { latest, shown, tv, playback, presence } = this.session;
    if (!latest.result || shown.result) return;
    const isHeld = this.#sawEnd;
    this.#sawPlay = this.#sawEnd = true;
    const loading = this.#load();
    if (tv) playback.add(() => Promise.race([loading, playback.wait(TV_WAITS_MS)]));
    else if (presence.tv && !isHeld && preferences.animations !== "off" && !document.hidden)
      playback.add(async () => {
        await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, PHONE_WAITS_MS))]);
        await this.#finale?.waitForTheTv();
      });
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

/** Several players at one device. The curtain hides the table until the next of them says that they have it. */

/** @import { LiveSession } from "../live.js" */
/** @import { Seat } from "../types.js" */
import { button, named, pieceImage } from "../controls.js";
import { isSheetOpen } from "../dialogs.js";
import { h, say } from "../dom.js";
import { tool } from "../furniture.js";
import { clearNotices } from "../notices.js";
import { redraw } from "../screen.js";
import { clock } from "./clock.js";
import { slip } from "./slip.js";

export class Curtain {
  /** Whose hands the device is known to be in. @type {number | null} */
  #with = null;
  /** Whom the table waited on when they took it, so that they may act out of turn in peace. */
  #takenAt = "";

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  get #held() {
    const { latest, presence } = this.session;
    return latest.seats.filter(({ player }) => presence.held.includes(player));
  }

  get isShared() {
    return this.#held.length > 1;
  }

  /** Also while the socket still speaks for the last player, and when one has just moved their seat away. */
  get isDown() {
    const { status, you } = this.session.latest;
    const hasBeenShared = this.isShared || this.#with !== null;
    return status === "playing" && hasBeenShared && you !== null && this.#with !== you;
  }

  /** Someone else here whom the table waits for. @returns {Seat | undefined} */
  get #next() {
    const { waiting_on } = this.session.latest;
    const awaited = this.#held.filter(({ seat, stand_in }) => waiting_on.includes(seat) && !stand_in);
    return awaited.some(({ seat }) => seat === this.#with) ? undefined : awaited[0];
  }

  /** Never over an animation, a sheet or an action under way. */
  consider() {
    const { playback, underWay, latest, ready } = this.session;
    if (!ready || !this.isShared || this.isDown) return;
    if (this.#takenAt !== String(latest.waiting_on)) this.#takenAt = "";
    if (this.#next && !this.#takenAt && !playback.playing && !underWay.length && !isSheetOpen()) this.lower();
  }

  lower() {
    this.#with = null;
    clearNotices();
    redraw();
  }

  /** It says whose hands the page is in, which the table's own "You" does not. */
  tool() {
    const { me, latest } = this.session;
    if (!me || !this.isShared || latest.status !== "playing") return null;
    return tool("swap", me.name, () => this.lower(), { "aria-label": `${me.name}: hand the device over` });
  }

  /** For when the curtain has been put off. */
  reminder() {
    const next = this.isShared && this.#next;
    const handOver = button("Hand over", { press: () => this.lower() });
    return next && slip("swap", say`${named(next.name)} is next, on this device.`, handOver);
  }

  /** @param {number} seat */
  #raiseFor(seat) {
    const { session } = this;
    this.#with = seat;
    this.#takenAt = session.latest.waiting_on.includes(seat) ? "" : String(session.latest.waiting_on);
    if (seat !== session.latest.you) session.speakFor(seat);
    redraw();
  }

  draw() {
    const { session } = this;
    const next = this.#held.find(({ seat }) => seat === this.#with) ?? this.#next;
    const buttons = [next ?? [], this.#held.filter((seat) => seat !== next)].flat().map((seat) =>
      button(say`I am ${named(seat.name)}`, {
        kind: seat === next ? "primary large" : "",
        press: () => this.#raiseFor(seat.seat),
        props: { key: seat.seat },
      }),
    );
    return h(
      "main.curtain",
      { tabindex: -1, "data-keeps-focus": true },
      next && pieceImage(session.info.id, next.piece),
      h("h1", { "aria-live": "polite" }, next ? say`Pass it to ${named(next.name)}` : "Who has the device?"),
      h("p", "Each player’s secrets show only in their own hands."),
      clock(session),
      buttons,
    );
  }
}

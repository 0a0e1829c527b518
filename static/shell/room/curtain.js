/**
 * Lets several players share a device. The curtain hides the table until the next of them says that they have
 * it.
 */

import { h } from "../core/dom.js";
import { isolate } from "../core/language.js";
import { t, tc } from "../core/translate.js";
import { address } from "../net/api.js";
import { claims } from "../seats/claims.js";
import { tool } from "../table/frame.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Seat } from "../types.js" */
import { button, icon, named, pieceImage } from "../ui/controls.js";
import { closeSheets, isSheetOpen } from "../ui/dialogs.js";
import { redraw } from "../ui/redraw.js";
import { slip } from "../ui/slip.js";
import { clearNotices } from "../ui/toasts.js";
import { clock } from "./clock.js";
import { hostRequest } from "./prompts.js";

export class Curtain {
  /** Names the seat whose player is known to have the device. @type {number | null} */
  #with = null;
  /**
   * Records whom the table waited on when the player took the device, so that they may act out of turn in
   * peace.
   */
  #takenAt = "";
  /** Is true until the socket has been asked to speak for the new player. */
  #changing = false;
  #wasDown = false;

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

  /**
   * Says whether the table is hidden, as it also is while the socket still speaks for the last player, and
   * when one has just moved their seat away.
   */
  get isDown() {
    const { status, you } = this.session.latest;
    const hasBeenShared = this.isShared || this.#with !== null;
    return status === "playing" && hasBeenShared && you !== null && this.#with !== you;
  }

  /** Finds someone else at this device whom the table waits for. @returns {Seat | undefined} */
  get #next() {
    const { waiting_on } = this.session.latest;
    const awaited = this.#held.filter(({ seat, stand_in }) => waiting_on.includes(seat) && !stand_in);
    return awaited.some(({ seat }) => seat === this.#with) ? undefined : awaited[0];
  }

  /** Lowers the curtain if it is due, but never over an animation, a sheet or an action under way. */
  consider() {
    const { playback, underWay, latest, ready } = this.session;
    if (!ready) return;
    // It can also come down unasked: as a game starts, or as a second seat arrives.
    if (this.isDown && !this.#wasDown) closeSheets();
    this.#wasDown = this.isDown;
    this.#changeSeat();
    if (!this.isShared || this.isDown) return;
    if (this.#takenAt !== String(latest.waiting_on)) this.#takenAt = "";
    if (this.#next && !this.#takenAt && !playback.playing && !underWay.length && !isSheetOpen()) this.lower();
  }

  lower() {
    this.#with = null;
    this.#wasDown = true;
    clearNotices();
    this.session.readAloud.follow();
    redraw();
  }

  /** Draws the tool that says who has the device, which the table's own "You" does not. */
  tool() {
    const { me, latest } = this.session;
    if (!me || !this.isShared || latest.status !== "playing") return null;
    // Translators: A button. It names who has the shared device, and passes it to someone else.
    const label = t("{player}: hand the device over", { player: me.name });
    return tool("swap", isolate(me.name), () => this.lower(), { "aria-label": label });
  }

  /** Draws a reminder to pass the device, for when the curtain has been put off. */
  reminder() {
    const next = this.isShared && this.#next;
    const handOver = button(tc("device", "Hand over"), { press: () => this.lower() });
    return (
      next && slip("swap", t("{player} is next, on this device.", { player: named(next.name) }), handOver)
    );
  }

  /** @param {number} seat */
  #raiseFor(seat) {
    const { session } = this;
    this.#with = seat;
    this.#takenAt = session.latest.waiting_on.includes(seat) ? "" : String(session.latest.waiting_on);
    this.#changing = seat !== session.seat.requested;
    // An answer is overdue by now, and a new socket gets it sooner than waiting would.
    if (this.#changing && session.isSending) session.connection.open();
    this.consider();
    session.readAloud.follow();
    redraw();
  }

  /**
   * Changes seat once the last player's moves have their answers, since only their own socket can send them.
   */
  #changeSeat() {
    if (!this.#changing || this.session.isSending) return;
    this.#changing = false;
    this.session.seat.switchTo(this.#with);
  }

  draw() {
    const { session } = this;
    const next = this.#held.find(({ seat }) => seat === this.#with) ?? this.#next;
    const buttons = [next ?? [], this.#held.filter((seat) => seat !== next)].flat().map((seat) =>
      button(t("I am {player}", { player: named(seat.name) }), {
        kind: seat === next ? "primary large" : "",
        icon: "eye",
        press: () => this.#raiseFor(seat.seat),
        props: { key: seat.seat },
      }),
    );
    return h(
      "main.curtain",
      { tabindex: -1, "data-keeps-focus": true },
      next && pieceImage(session.info.id, next.piece),
      h(
        "h1",
        { "aria-live": "polite" },
        // Translators: “It” is the phone or laptop that the players share.
        next ? t("Pass it to {player}", { player: named(next.name) }) : t("Who has the device?"),
      ),
      h(
        "p",
        { role: "status" },
        this.#changing && session.me
          ? t("{player}’s move is still on its way…", { player: named(session.me.name) })
          : t("Each player’s secrets show only in their own hands."),
      ),
      // These hold no secret, and would run out unseen.
      h("div.cues", claims(session), hostRequest(session)),
      clock(session),
      buttons,
      // An installed app has no Back button.
      h("a.button", { href: address("/") }, icon("home"), tc("page", "Home")),
    );
  }
}

/**
 * Tells a player of the seats that the table has given from this device to another, and lets them take those
 * back.
 */

/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Json } from "../types.js" */
import { t, tc } from "../core/translate.js";
import { messageOf, request } from "../net/api.js";
import { takeSeat } from "../net/cookies.js";
import { listed } from "../text/wording.js";
import { button, named } from "../ui/controls.js";
import { redraw } from "../ui/redraw.js";
import { slip } from "../ui/slip.js";
import { toast } from "../ui/toasts.js";

export class TakenSeats {
  /** @type {number[]} */
  #seats = [];
  /** Records the players that the device held when it last asked. @type {string | null} */
  #askedWith = null;

  /** @param {LiveSession} session @param {(ticket: Json) => void} sit */
  constructor(session, sit) {
    this.session = session;
    this.sit = sit;
  }

  /**
   * Asks the server again when the seats that this device holds have changed, since only then can the answer
   * differ.
   * @param {number[]} held
   */
  async follow(held) {
    const { code, tv } = this.session;
    if (tv || this.#askedWith === String(held)) return;
    this.#askedWith = String(held);
    try {
      this.#seats = (await request("GET", `/rooms/${code}/recover`)).taken;
    } catch {
      this.#askedWith = null;
    }
    redraw();
  }

  async #takeBack() {
    try {
      this.sit((await takeSeat(`/rooms/${this.session.code}/recover`, {})).seats[0]);
      this.#seats = [];
      toast(t("The seat is back, on this device."));
    } catch (error) {
      toast(messageOf(error), "trouble");
    }
    redraw();
  }

  /** Gives a seat up for good, so that this device is safe to lose or lend. */
  async #letGo() {
    try {
      await request("DELETE", `/rooms/${this.session.code}/recover`);
      this.#seats = [];
    } catch (error) {
      toast(messageOf(error), "trouble");
    }
    redraw();
  }

  slip() {
    const { seats = [], next } = this.session.latest;
    if (!this.#seats.length || next) return null;
    const names = this.#seats.flatMap((seat) => (seats[seat] ? [named(seats[seat].name)] : []));
    const words = names.length
      ? // Translators: “The table” is the other players. It is most often one name.
        t("The table gave {players}’s seat to another device.", { players: listed(names) })
      : t("The table gave your seat to another device.");
    return slip("warning", words, [
      button(tc("seat", "Take it back"), { kind: "primary", press: () => this.#takeBack() }),
      // Translators: A button: I moved the seat to the other device myself.
      button(t("It was me"), { press: () => this.#letGo() }),
    ]);
  }
}

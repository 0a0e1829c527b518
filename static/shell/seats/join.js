/**
 * Offers the ways to a seat other than the lobby's: a link, a recovery code, a request to the table, or a
 * bot's place.
 */

import { h } from "../core/dom.js";
import { isolate } from "../core/language.js";
import { t, tc } from "../core/translate.js";
import { pendingFragment } from "../device/language-choice.js";
import { prefer, preferences } from "../device/preferences.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Json } from "../types.js" */
import { address, messageOf, request } from "../net/api.js";
import { requireCookies, takeSeat } from "../net/cookies.js";
import { brand, button, choiceGroup, named } from "../ui/controls.js";
import { askFirst, openSheet } from "../ui/dialogs.js";
import { languagePicker } from "../ui/language-picker.js";
import { OneFieldForm } from "../ui/one-field-form.js";
import { redraw } from "../ui/redraw.js";
import { slip } from "../ui/slip.js";
import { toast } from "../ui/toasts.js";
import { askIfOwnDevice, NO_CODE, recoverRoom, recoveryForm } from "./recovery.js";
import { SeatRequest } from "./seat-request.js";
import { TakenSeats } from "./taken-seats.js";

const KNOCK_AGAIN_MS = 4000;

export class JoinFlow {
  /**
   * Holds the reason why the room will not let this page in.
   * @type {{ code: string, message: string } | null}
   */
  refusal = null;
  #recovering = recoveryForm();
  #relieving = new OneFieldForm(t("Your name"), preferences.name).carriedAs("relieving");
  #bot = "";
  #timer = 0;
  #reopening = false;
  #closeSheet = () => {};

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
    this.request = new SeatRequest(session, (ticket) => this.#sit(ticket));
    this.taken = new TakenSeats(session, (ticket) => this.#sit(ticket));
  }

  get #room() {
    return `/rooms/${this.session.code}`;
  }

  /**
   * Shows that the room has turned this page away. The host may relent, and nobody can tap a TV, so the page
   * keeps trying.
   * @param {JoinFlow["refusal"]} refusal
   */
  shut(refusal) {
    const { connection } = this.session;
    this.refusal = refusal;
    if (refusal?.code !== "locked" && refusal?.code !== "removed") return;
    this.request.follow();
    this.taken.follow([]);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => connection.state === "gone" && connection.reopen(), KNOCK_AGAIN_MS);
  }

  /**
   * Takes up a seat. A device that has a player stays theirs, until the curtain hands it over.
   * @param {Json} ticket
   */
  #sit({ seat }) {
    const { me, presence } = this.session;
    this.#closeSheet();
    this.session.seat.switchTo(me && !this.refusal && presence.held.includes(me.player) ? me.seat : seat);
  }

  /**
   * Offers the seat in a link. Its key is used only once the player has said yes, so merely opening the link
   * takes nothing.
   * @param {string} key
   */
  async offerSeat(key) {
    pendingFragment.set("move", key);
    try {
      const { name } = await request("POST", `${this.#room}/handover`, { key, peek: true });
      const words = t("{player}’s seat will be on this device, and no longer on the other.", {
        player: named(name),
      });
      const question = {
        title: t("Move the seat here?"),
        words,
        yes: t("Move it here"),
        no: t("Not now"),
        kind: "primary",
        lasting: true,
      };
      if (await askFirst(question)) this.#sit(await takeSeat(`${this.#room}/handover`, { key }));
    } catch (error) {
      toast(messageOf(error), "trouble");
    }
    pendingFragment.delete("move");
  }

  #botSeats() {
    const { seats, status } = this.session.latest;
    const bots = seats.filter(({ bot }) => bot);
    if (!bots.length || status === "finished") return null;
    const choices = bots.map(({ seat, name }) => ({ value: String(seat), label: isolate(name) }));
    const chosen = (choices.find(({ value }) => value === this.#bot) ?? choices[0]).value;
    const choose = (/** @type {string} */ value) => {
      this.#bot = value;
      redraw();
    };
    return [
      h("h3", t("Take over from a bot")),
      // Translators: Heads the choice of which bot to replace.
      choiceGroup(t("Whose seat"), choices, chosen, choose, "wrapped"),
      this.#relieving.draw(t("Take the seat"), async (name) => {
        const ticket = await takeSeat(`${this.#room}/seats`, { name, seat: Number(chosen) });
        if (!this.session.me) prefer({ name: name.trim() });
        this.#sit(ticket);
      }),
    ];
  }

  /** @param {boolean} mayAsk Whether there is a table to ask. */
  #waysBack(mayAsk) {
    const recover = async (/** @type {string} */ code) => {
      await requireCookies();
      const own = !this.session.me && (await askIfOwnDevice());
      this.#sit((await recoverRoom(this.session.code, code, own)).seats[0]);
      toast(t("The seat is back, on this device."));
      this.#recovering.typed = "";
    };
    return [
      // Translators: The field for a recovery code follows.
      mayAsk && [this.request.draw(), h("p.note", t("Or, with nobody’s help:"))],
      this.#recovering.draw(t("Use the code"), recover),
      h("p.note", NO_CODE),
    ];
  }

  /** Opens the sheet again once the room is known, for a page that has changed its language in it. */
  reopenSoon() {
    this.#reopening = true;
  }

  /** Catches up with the room's latest change. */
  follow() {
    this.request.follow();
    if (this.#reopening && !this.session.me) this.openSheet();
    this.#reopening = false;
  }

  async openSheet() {
    const { session } = this;
    const mayJoin = session.latest.seats.some(({ bot }) => bot);
    const title = session.me
      ? t("Add a seat to this device")
      : mayJoin
        ? t("Join this game")
        : t("Lost your seat?");
    if (session.me) Object.assign(this.#relieving, { label: t("Their name"), typed: "" });
    this.request.prepare();
    pendingFragment.set("join", "");
    await openSheet({
      kind: "small",
      title: () => title,
      body: (close) => {
        this.#closeSheet = close;
        const { status, seats, table, next } = session.latest;
        const people = seats.filter(({ bot }) => !bot).length;
        const mayAsk = people > 1 && !next && (status !== "lobby" || table.locked);
        const question = session.me ? t("Has a friend lost their seat?") : t("Lost your seat?");
        const heading = question !== title && h("h3", question);
        return h(
          "div.menu",
          !session.me && languagePicker(),
          this.#botSeats(),
          people > 0 && [heading, this.#waysBack(mayAsk)],
        );
      },
    });
    pendingFragment.delete("join");
  }

  /** Draws the news of this device's seats and requests. */
  slips() {
    return [this.taken.slip(), this.request.slip()];
  }

  /** Draws the invitation to join in, for a spectator's dock. */
  invitation() {
    if (this.request.open || this.taken.slip()) return null;
    // Translators: A button for a spectator who wants to play.
    const label = this.session.latest.seats.some(({ bot }) => bot) ? t("Join in") : t("Lost your seat?");
    return slip(
      "eye",
      t("You are watching this game."),
      button(label, { icon: "chair", press: () => this.openSheet() }),
    );
  }

  /** Draws the screen that stands in place of the table for a page that was turned away. */
  draw() {
    const { session } = this;
    const [locked, removed] = ["locked", "removed"].map((code) => this.refusal?.code === code);
    return h(
      "main.refusal",
      brand(),
      languagePicker(),
      h(
        "div.paper.panel",
        h("h1", locked ? t("This room is locked") : removed ? t("You were removed") : t("No table here")),
        h("p", locked ? t("Ask the host to unlock it, and it will open here.") : this.refusal?.message),
        removed && h("p.note", t("If they let you back in, it will open here.")),
        this.taken.slip(),
        locked && !session.tv && [h("h2", t("Lost your seat?")), this.#waysBack(true)],
        h("a.button", { href: address("/") }, tc("page", "Home")),
      ),
    );
  }
}

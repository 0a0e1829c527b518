/** Handles this page's own request for a seat: asking, waiting, cancelling, and hearing the answer. */

import { h } from "../core/dom.js";
import { t } from "../core/translate.js";
import { prefer, preferences, rememberedForRoom, rememberForRoom } from "../device/preferences.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Json } from "../types.js" */
import { messageOf, request } from "../net/api.js";
import { takeSeat } from "../net/cookies.js";
import { button, iconButton, letterTiles, named } from "../ui/controls.js";
import { OneFieldForm } from "../ui/one-field-form.js";
import { andRedraw, redraw } from "../ui/redraw.js";
import { slip } from "../ui/slip.js";
import { claimDue, claimLapses } from "./claims.js";

const ASK_AGAIN_MS = 2000;

export class SeatRequest {
  // Translators: The name under which the lost seat was playing.
  #form = new OneFieldForm(t("Name at the table"), preferences.name).carriedAs("request");
  /** Says how the last request ended, if not with a seat. */
  #outcome = "";
  #collecting = false;
  #timer = 0;

  /** @param {LiveSession} session @param {(ticket: Json) => void} sit */
  constructor(session, sit) {
    this.session = session;
    this.sit = sit;
  }

  /** Returns the request that the table has yet to answer. */
  get open() {
    return preferences.requests[this.session.code] ?? undefined;
  }

  /** Stores the request for this browser, since its answer may take days. @param {Json | null} asked */
  #keep(asked) {
    rememberForRoom("requests", this.session.code, asked);
  }

  get #room() {
    return `/rooms/${this.session.code}`;
  }

  /**
   * Gets the form ready. A device that has a player asks for someone else's seat, so its own name is no use.
   */
  prepare() {
    if (this.#form.typed === this.session.me?.name) this.#form.typed = "";
  }

  /**
   * Watches for the answer. A page in the room sees its request go, and one that is locked out has to keep
   * asking.
   */
  follow() {
    const { latest, join } = this.session;
    const id = this.open?.id;
    if (!id) return;
    if (join.refusal || (latest.seq >= id && !latest.claims.some((claim) => claim.id === id)))
      this.#collect();
  }

  async #collect() {
    const asked = this.open;
    if (!asked || this.#collecting) return;
    this.#collecting = true;
    clearTimeout(this.#timer);
    try {
      this.sit(await request("POST", `${this.#room}/handover`, { key: asked.key }));
      this.#keep(null);
    } catch (error) {
      const { code } = /** @type {Json} */ (error);
      const isOver = this.open?.id === asked.id && (code === "dead_key" || code === "moved_on");
      if (isOver && !rememberedForRoom("requests", this.session.code)) {
        // Another tab has had the answer, and with it any seat.
        this.#keep(null);
        this.session.seat.switchTo(null);
      } else if (isOver) {
        this.#keep(null);
        // Over days it may also have been approved, and have run out since.
        const ended = this.session.days.isOn
          ? t("Your request for a seat was refused, or has run out. You can ask again.")
          : t("The table did not approve that request.");
        this.#outcome = code === "dead_key" ? ended : messageOf(error);
        this.#form.error = this.#outcome;
      } else this.#timer = setTimeout(() => this.follow(), ASK_AGAIN_MS);
    }
    this.#collecting = false;
    redraw();
  }

  /** @param {string} name */
  async #ask(name) {
    const { session } = this;
    const asked = await takeSeat(`${this.#room}/claims`, { name });
    this.#keep({ ...asked, name: name.trim() });
    this.#outcome = "";
    const me = session.join.refusal ? undefined : session.me;
    if (!me) prefer({ name: name.trim() });
    // A player who lends their device to ask from has vouched for it.
    else if (!me.latecomer) await session.ask("POST", `/claims/${asked.id}`, { approve: true });
    this.follow();
  }

  async #cancel() {
    const asked = this.open;
    if (!asked) return;
    this.#keep(null);
    this.#form.typed = asked.name;
    redraw();
    await request("POST", `${this.#room}/claims/${asked.id}/withdraw`, { key: asked.key }).catch(() => {
      // It still stands, or has just been approved, and then the seat would be left with nobody.
      this.#keep(asked);
      this.follow();
      redraw();
    });
  }

  /** Finds the request as the table has it, which a page that is locked out cannot. */
  get #claim() {
    const { latest, join } = this.session;
    return join.refusal ? undefined : latest.claims.find(({ id }) => id === this.open?.id);
  }

  /** Names whose seat it is as the table does, however the name was typed. */
  get #player() {
    const claim = this.#claim;
    return named(claim ? this.session.latest.seats[claim.seat].name : this.open?.name);
  }

  /** Says when to come back for the seat, in a game over days. */
  #whenToReturn() {
    const claim = this.#claim;
    const time = claim && claimDue(this.session, claim.id);
    if (!time) return null;
    if (claim.approvals.length)
      // Translators: “It” is a request for a seat. Each time is such as “Fri 9:30 pm”.
      return t("It is approved. Unless someone refuses, take the seat here between {time} and {last}.", {
        time,
        last: claimLapses(this.session, claim.id),
      });
    return t("Tell the others your number, ask them to approve, and come back to this page on {time}.", {
      time,
    });
  }

  /** Says what the request waits for, as far as this page can tell. */
  #prospect() {
    const { latest, presence, join } = this.session;
    const claim = this.#claim;
    // A page that is locked out cannot tell at what pace the table plays.
    if (join.refusal)
      return t(
        "Tell the others your number, and ask them to approve. You can close this page and come back.",
      );
    if (claim?.approvals.length)
      return t("It is approved, and goes through within a minute unless someone refuses.");
    const mayApprove = latest.seats?.some(
      ({ seat, player, latecomer }) =>
        presence.online.includes(player) && (!latecomer || seat === claim?.seat),
    );
    return claim && !mayApprove
      ? t("Nobody who could approve is here now. Ask a player to open the room, or use your recovery code.")
      : t("Tell the others your number, and ask them to approve. It can take a minute.");
  }

  draw() {
    // Translators: A button: ask the other players to give your seat back.
    if (!this.open) return this.#form.draw(t("Ask the table"), (name) => this.#ask(name));
    return h(
      "div.claiming",
      h(
        "p",
        { role: "status" },
        t("You asked for {player}’s seat.", { player: this.#player }),
        " ",
        this.#whenToReturn() ?? this.#prospect(),
      ),
      letterTiles(this.open.number, (digits) => t("Your number {digits}", { digits })),
      button(t("Cancel the request"), { press: () => this.#cancel() }),
    );
  }

  /** Draws the request's state in the dock, since the sheet may be closed when the answer comes. */
  slip() {
    if (this.open) {
      const words = t("You asked for {player}’s seat. Your number is <b>{number}</b>.", {
        player: this.#player,
        number: this.open.number,
      });
      const wait = this.#whenToReturn();
      return slip("key", [words, wait && [" ", wait]], button(t("Cancel"), { press: () => this.#cancel() }));
    }
    const dismiss = andRedraw(() => (this.#outcome = this.#form.error = ""));
    // Translators: A button that closes a notice.
    return this.#outcome ? slip("warning", this.#outcome, iconButton("close", t("Dismiss"), dismiss)) : null;
  }
}

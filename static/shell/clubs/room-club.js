/** Knows whose table a room is, and draws the ways from it to its club, or to a new one. */

/** @import { LiveSession } from "../live/live-session.js" */
/** @import { GameEvent } from "../types.js" */
/** @import { ClubTable } from "./types.js" */
import { h } from "../core/dom.js";
import { t } from "../core/translate.js";
import { address, request } from "../net/api.js";
import { tool } from "../table/frame.js";
import { icon, named } from "../ui/controls.js";
import { openSheet } from "../ui/dialogs.js";
import { redraw } from "../ui/redraw.js";
import { slip } from "../ui/slip.js";
import { startClub } from "./open.js";
import { giveUp, seatsGivenUp } from "./seating.js";
import { returnToClub } from "./tv-return.js";
import { lastVisit, rememberVisit } from "./visit.js";

/** A guest who came by the room's code is not given the club's link. @param {string} name */
function explainJoining(name) {
  openSheet({
    kind: "small",
    title: () => t("Become a member"),
    body: () =>
      h(
        "div.menu",
        h(
          "p",
          t("You played as a guest of {club}. Ask a member for the club’s link.", { club: named(name) }),
        ),
        h("p", t("Join on this device and under the same name, and your points as a guest come with you.")),
      ),
  });
}

export class RoomClub {
  /**
   * Is null for a room with no club, and undefined until the server has said.
   * @type {{ name: string, key: string | null, you: { id: number, name: string }[] } | null | undefined}
   */
  #club;
  #askedAt = "";
  /** Holds the key with which this tab came from the club's page. @type {string | undefined} */
  #cameWith;
  /** @type {GameEvent | undefined} */
  #started;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  /** Lists the members on this device. */
  get members() {
    return this.#club?.you ?? [];
  }

  get #href() {
    const key = this.#club && (this.#club.key ?? this.#cameWith);
    return key && address(`/c/${key}${this.session.tv ? "/tv" : ""}`);
  }

  /** @param {GameEvent[]} events */
  hear(events) {
    this.#started = events.find(({ type }) => type === "club_started") ?? this.#started;
  }

  /**
   * Catches up with the room's latest change. Nothing of a club shows during play, so nothing is asked then.
   */
  follow() {
    const { session } = this;
    if (!this.#cameWith) this.#continueVisit();
    const moment = `${session.latest.status} ${session.snapshots} ${Boolean(this.#started)}`;
    if (session.latest.status === "playing" || moment === this.#askedAt) return;
    this.#askedAt = moment;
    session.call("GET", "/club").then(
      ({ club }) => {
        if (moment === this.#askedAt) this.#club = club;
        redraw();
      },
      () => (this.#askedAt = ""),
    );
  }

  /** A visit lasts through rematches, and has nothing to do with any other room that the tab goes to. */
  #continueVisit() {
    const { session } = this;
    const { key, room } = lastVisit();
    if (!key || ![session, ...session.latest.evening].some(({ code }) => code === room)) return;
    this.#cameWith = key;
    rememberVisit({ room: session.code });
    if (session.tv) returnToClub(session, key);
  }

  /**
   * Gives up the seats that whoever has just sat down here has in the club's other lobbies.
   * @param {number} seat
   */
  async leaveOtherLobbies(seat) {
    const key = this.#club?.key ?? this.#cameWith;
    /** @type {ClubTable[]} */
    const tables = (key && (await request("GET", `/clubs/${key}`).catch(() => null))?.tables) || [];
    const here = tables.find(({ code }) => code === this.session.code);
    if (here?.seats[seat]) await giveUp(seatsGivenUp(tables, here, here.seats[seat].member));
  }

  /** Draws the club's name for the lobby, as the way back for whoever knows it. */
  plate() {
    if (!this.#club) return null;
    const href = this.#href;
    // Translators: Says in a lobby which club has opened it. {club} is the club's name.
    const words = h("span", t("A table of {club}", { club: named(this.#club.name) }));
    return href ? h("a.club-plate", { href }, icon("back"), words) : h("p.club-plate", icon("flag"), words);
  }

  /** Draws the way to the club after the game. It is a tool, since one more button would cover the scores. */
  tool() {
    const { session } = this;
    const { seats, next } = session.latest;
    if (session.tv || !session.shown.result || this.#club === undefined) return null;
    if (this.#club) {
      const { name } = this.#club;
      const href = this.#href;
      const press = () => (href ? location.assign(`${href}#standings`) : explainJoining(name));
      // Translators: A tool's label, which must be short. It leads to the club's standings.
      return (href || session.me) && tool("flag", t("Club"), press);
    }
    if (!session.me || next || seats.filter(({ bot }) => !bot).length < 2) return null;
    const press = () =>
      startClub({
        path: `/rooms/${session.code}/club?as=${session.speaksFor}`,
        given: {},
        note: t("Everyone at this table becomes a member, and tonight’s results come along."),
      });
    // Translators: A tool's label, which must be short. It starts a club.
    return tool("flag", t("New club"), press);
  }

  /** Offers the new club to those who were at the table when it was started. */
  slip() {
    if (!this.#started || !this.#href) return null;
    const words = t("You are now a member of {club}.", { club: named(this.#started.name) });
    return slip("flag", words, h("a.button.primary", { href: this.#href }, t("Go to the club")));
  }
}

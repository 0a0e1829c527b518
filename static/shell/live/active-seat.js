/** Tracks which of this browser's seats the page plays, and switches between them. */

/** @import { GameTable } from "../types.js" */
/** @import { LiveSession } from "./live-session.js" */
import { closeSheets } from "../ui/dialogs.js";

export class ActiveSeat {
  /** Counts how often this page has been told that its seat is no longer its own. */
  timesLost = 0;
  /**
   * Holds the seat asked for, until a snapshot confirms it. Null leaves the choice to the server.
   * @type {number | null | undefined}
   */
  #asked = null;
  /** Keeps a table for each player of a shared device. @type {Map<number | null, GameTable>} */
  #tables = new Map();

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  /** Returns what the next socket will ask to speak for. @returns {number | "spectator" | undefined} */
  get requested() {
    const { tv, latest } = this.session;
    if (tv) return "spectator";
    return (this.#asked === undefined ? latest.you : this.#asked) ?? undefined;
  }

  /** Reconnects as one of the seats that this browser holds. @param {number | null} seat */
  switchTo(seat) {
    this.#asked = seat;
    this.session.connection.reopen();
  }

  /** Takes up the seat that a new snapshot is for. @param {number | null} seat */
  confirm(seat) {
    const { session } = this;
    if (session.ready && session.latest.you !== seat) this.#change(seat);
    this.#asked = undefined;
  }

  /** Gives up a seat that the server says is no longer this browser's. */
  lose() {
    const { session } = this;
    this.#asked = null;
    this.timesLost++;
    const held = session.presence.held.filter((each) => each !== session.me?.player);
    session.presence = { ...session.presence, held };
    closeSheets();
  }

  /** Clears the page of all that the last seat was told or had in hand. @param {number | null} seat */
  #change(seat) {
    const { session } = this;
    closeSheets();
    this.#tables.set(session.latest.you, session.table);
    session.table = this.#tables.get(seat) ?? session.game.createTable(session);
    session.log = session.newLog();
    session.outbox.clear();
    session.ready = false;
  }
}

/** Follows a game over days for one page. Its sheets are fetched only when they are opened. */

import { rememberedForRoom, rememberForRoom } from "../device/preferences.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Json } from "../types.js" */
import { DAY } from "../text/moments.js";
import { loaded } from "../ui/loading.js";
import { redraw } from "../ui/redraw.js";
import { OwnSeat } from "./own-seat.js";
import { isOverDays } from "./pace.js";
import { fetchTables, waitsForYou } from "./waiting-tables.js";

/** A player who looks away for less than this has not left. */
const BREAK_MS = 30 * 60 * 1000;

export class OverDays {
  /** Lists the other tables that wait for this player, once they have moved here. @type {Json[]} */
  othersWaiting = [];
  /** Is true from when the player comes to the table until they have been told what they missed. */
  #isArriving = true;
  /** Records the player's last move when they came. @type {number | undefined} */
  #firstKnownMove;
  #badgedFor = "";

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
    this.own = new OwnSeat(session);
  }

  get isOn() {
    return isOverDays(this.session.latest.table?.clock);
  }

  /** Says whether this page has a player in a game over days that is under way. */
  get isPlaying() {
    const { me, shown, table } = this.session;
    return Boolean(this.isOn && me && shown.status === "playing" && !table.isOut(me.seat));
  }

  get mayAnswerAhead() {
    return Boolean(this.isPlaying && this.session.table.ahead && this.own.known?.standing_choices);
  }

  get secondsForAMove() {
    return (this.session.latest.table.clock === "leisurely" ? 3 : 1) * DAY;
  }

  /** @param {number} seat */
  deadlineOf(seat) {
    return this.session.presence.days?.deadlines.find((each) => each.seat === seat)?.at;
  }

  /** @param {number} seat */
  awayUntil(seat) {
    const until = this.session.presence.days?.away.find((each) => each.seat === seat)?.until;
    // No message comes when the time is up.
    return until && until > Date.now() / 1000 ? until : undefined;
  }

  async openAway() {
    (await loaded(import("./sheets/away.js")))?.openAway(this.session);
  }

  async openAhead() {
    (await loaded(import("./sheets/ahead.js")))?.openAhead(this.session);
  }

  /** Catches up with the room's latest change. */
  async follow() {
    const { session, own } = this;
    if (!session.me) return;
    const isArriving = this.#isArriving && session.looking.now;
    if (isArriving) this.#isArriving = false;
    if (!this.isOn) return;
    const seen = isArriving ? this.#seen : undefined;
    if (session.looking.now) this.#noteSeen();
    if (session.latest.status === "lobby" || !(await own.refresh())) return;
    this.#followOtherTables();
    if (isArriving) await this.#tellWhatWasMissed(seen);
  }

  /** @param {boolean} looking */
  lookChanged(looking) {
    const { session } = this;
    if (!session.me) return;
    // The app's icon is about to be seen.
    if (!looking && "setAppBadge" in navigator) fetchTables();
    if (!this.isOn) return;
    if (looking && (this.#isArriving || Date.now() - (this.#seen?.at ?? 0) > BREAK_MS)) {
      this.#isArriving = true;
      // A fresh snapshot comes first, since the socket may have died long ago.
      session.connection.open();
    } else if (!this.#isArriving) this.#noteSeen();
  }

  /** Returns how far, and when, this device last showed the game. @returns {Json | undefined} */
  get #seen() {
    return rememberedForRoom("seen", this.session.code);
  }

  #noteSeen() {
    rememberForRoom("seen", this.session.code, { seq: this.session.latest.seq, at: Date.now() });
  }

  /** @param {Json | undefined} seen */
  async #tellWhatWasMissed(seen) {
    const after = Math.max(seen?.seq ?? 0, this.own.known?.last_move ?? 0);
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    // A phone also reloads a page that it dropped days ago.
    const isMereReload = visit?.type === "reload" && seen && Date.now() - seen.at < BREAK_MS;
    if (isMereReload || after >= this.session.latest.seq) return;
    await (await loaded(import("./sheets/since-you-left.js")))?.tellSince(this.session, after);
  }

  /** Looks at the other tables whenever this one starts or stops waiting, which also sets the icon's count. */
  async #followOtherTables() {
    const { last_move: lastMove, waits_for_you: waits } = this.own.known ?? {};
    this.#firstKnownMove ??= lastMove;
    const hasMoved = lastMove !== this.#firstKnownMove;
    const state = waits ? "waits" : `moved at ${lastMove}`;
    if (state === this.#badgedFor) return;
    this.#badgedFor = state;
    const tables = (await fetchTables()) ?? [];
    this.othersWaiting = tables.filter(
      (each) => hasMoved && each.code !== this.session.code && waitsForYou(each),
    );
    redraw();
  }
}

/**
 * Holds a game on show at one page. `latest` is the last that is known of it; `shown` follows through the
 * animation queue, so that a number changes when its cause is shown. A LiveSession adds the socket.
 */

/** @import { Child } from "../core/dom.js" */
/** @import { Action, GameEvent, GameInfo, GameModule, GameTable, Json, Snapshot } from "../types.js" */
import { t } from "../core/translate.js";
import { setGlossary } from "../help/glossary.js";
import { Refusal, request } from "../net/api.js";
import { redraw } from "../ui/redraw.js";
import { announce } from "../ui/toasts.js";
import { Log } from "./log.js";
import { Playback } from "./playback.js";
import { describeRoomEvent, isRoomEvent } from "./room-log.js";

/**
 * Says whether two actions are the same, however their keys are ordered.
 * @param {Action} one @param {Action} other
 */
export function sameAction(one, other) {
  const same = (/** @type {string} */ key) => JSON.stringify(one[key]) === JSON.stringify(other[key]);
  return Object.keys({ ...one, ...other }).every((key) => key === "vary" || same(key));
}

export class Session {
  /** `latest` and `shown` are filled from the first snapshot on, which `ready` tells. */
  latest = /** @type {Snapshot} */ ({});
  shown = /** @type {Snapshot} */ ({});
  ready = false;
  /** Counts the snapshots that have come. */
  snapshots = 0;
  /** Lists the players with a page open, or is null if that is not known. @type {number[] | null} */
  online = null;
  /** Lists the seats that have said that they are away, or is null unless the game is over days. @type {number[] | null} */
  away = null;
  /** Says whether the server can be asked things now. */
  connected = false;
  playback = new Playback(
    () => this.settled(),
    () => this.isCovered,
  );

  /** @param {string} code @param {boolean} tv @param {GameInfo} info @param {GameModule} game */
  constructor(code, tv, info, game) {
    this.code = code;
    this.tv = tv;
    this.info = info;
    this.game = game;
    /** @type {GameTable} */
    this.table = game.createTable(this);
    this.log = this.newLog();
  }

  /** Has the game's words marked from now on. A TV cannot be tapped, so it goes without. */
  async loadGlossary() {
    if (this.tv || !this.game.glossary) return;
    setGlossary(await this.game.glossary(this.info));
  }

  newLog() {
    return new Log(
      (event) => (isRoomEvent(event) ? describeRoomEvent(event) : this.table.describe(event)),
      async (after) => {
        const { events, next } = await this.call("GET", `/events?after=${after}`);
        return { events, next };
      },
    );
  }

  /**
   * Returns whom this page's requests speak for, which the protocol calls `as`.
   * @returns {number | "spectator" | undefined}
   */
  get speaksFor() {
    return "spectator";
  }

  /** Names the page for a screen reader. */
  get heading() {
    return t("{game}, room {code}", { game: this.info.title, code: this.code });
  }

  /** Says whether the engine can be asked now what an action would come to. */
  get canPreview() {
    return this.connected;
  }

  /** Says whether something stands in place of the table. */
  get isCovered() {
    return false;
  }

  /** Says whether the decision on show has this player's standing answer. @returns {"yes" | "no" | "unknown"} */
  get hasAnsweredAhead() {
    return "no";
  }

  /** Returns what opens the sheet for answering ahead, if this player can. @returns {(() => void) | null} */
  get answerAhead() {
    return null;
  }

  /** Says whether the game, as it is shown, waits for this player to act. */
  get awaitsYou() {
    const { you, waiting_on } = this.shown;
    return you !== null && waiting_on.includes(you) && this.hasAnsweredAhead === "no";
  }

  /**
   * Says whether this is a screen that people only look at, which shows how to join where the tools would be.
   */
  get isUnattended() {
    return this.tv;
  }

  /** Returns the move that this player has asked to have suggested. @returns {Action | null} */
  get suggested() {
    return null;
  }

  /** Says whether first-time tips show by themselves. A page that teaches or only shows a game has none. */
  get wantsTips() {
    return false;
  }

  /**
   * Calls one of this room's HTTP routes.
   * @param {string} method @param {string} path @param {Json} [body]
   */
  call(method, path, body) {
    const as = this.speaksFor === undefined ? "" : `${path.includes("?") ? "&" : "?"}as=${this.speaksFor}`;
    return request(method, `/rooms/${this.code}${path}${as}`, body);
  }

  /** Lists this page's actions that are on their way, or done but not yet shown. @returns {Action[]} */
  get underWay() {
    return [];
  }

  /** Says whether `latest` has yet to show what came of an action from this page. */
  get isSending() {
    return false;
  }

  /** @param {Action} action */
  isUnderWay(action) {
    return this.underWay.some((each) => sameAction(each, action));
  }

  /** @param {Action} _action @param {number} _seen @returns {Promise<Refusal | null>} */
  async send(_action, _seen) {
    return new Refusal({ code: "finished", message: t("This game is over.") });
  }

  /** Sends what the player chose, and says whether it was taken. @param {Action} action */
  async act(action, seen = this.shown.seq) {
    return !(await this.send(action, seen));
  }

  /** Returns what the dock holds, given the game's own part. @param {Child} content @returns {Child} */
  dock(content) {
    return content;
  }

  /** Returns the tools that come after the game's own and the log. @returns {Child} */
  tools() {
    return null;
  }

  /** Returns the page's own buttons once the game is over. @returns {Child[]} */
  endings() {
    return [];
  }

  /** Jumps to a position, with no animation. @param {Snapshot} snapshot */
  reset(snapshot) {
    const copy = structuredClone(snapshot);
    this.latest = snapshot;
    if (!this.snapshots++) this.loadGlossary();
    if (!this.ready) this.shown = copy;
    this.ready = true;
    this.playback.skip();
    this.playback.add(() => {
      this.shown = copy;
    });
  }

  /** Queues the showing of how `latest` came about. @param {GameEvent[]} events */
  present(events) {
    const next = structuredClone(this.latest);
    this.playback.add(() => this.#show(events, next));
  }

  /** Is called as the table shows an event. @param {GameEvent} _event */
  told(_event) {}

  /** Is called when the animation queue has emptied. */
  settled() {
    redraw();
  }

  /** @param {GameEvent[]} events @param {Snapshot} next */
  async #show(events, next) {
    const tell = (/** @type {GameEvent} */ event) => {
      const line = this.log.add(event, next.seq);
      if (line && event.type !== "chat" && !this.isCovered) announce(line.words);
      this.told(event);
    };
    try {
      events.filter(isRoomEvent).forEach(tell);
      const moves = events.filter((event) => !isRoomEvent(event));
      if (next.status === "lobby" || !moves.length) return;
      if (this.shown.status === "lobby") this.shown = structuredClone(next);
      // What is no longer allowed goes at once; what is newly allowed comes once its cause has been shown.
      this.shown.legal = this.shown.legal.filter((old) =>
        next.legal.some((action) => sameAction(old, action)),
      );
      await this.table.play(moves, next, tell);
    } finally {
      this.shown = next;
      redraw();
    }
  }
}

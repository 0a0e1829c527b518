/** Plays a lesson on the real table. The server keeps nothing, so each request has all the learner's moves. */

/** @import { Child } from "../shell/core/dom.js" */
/** @import { Action, GameEvent, GameInfo, GameModule, Json, Snapshot } from "../shell/types.js" */
import { t } from "../shell/core/translate.js";
import { preferences } from "../shell/device/preferences.js";
import { keptInTab } from "../shell/device/tab-storage.js";
import { Refusal, request } from "../shell/net/api.js";
import { Session } from "../shell/table/session.js";
import { closeSheets } from "../shell/ui/dialogs.js";
import { redraw } from "../shell/ui/redraw.js";
import { announce } from "../shell/ui/toasts.js";
import { coach, spokenWords } from "./coach.js";

/**
 * @typedef {object} Progress
 * @property {number} tasks
 * @property {{ id: string, title: string, text: string, ask: string | null } | null} task
 * @property {string} closing
 * @property {Snapshot[]} positions
 * @property {GameEvent[]} events
 */

/** The rival seems to think for this long, so that its move is not taken for part of the one before. */
const REPLY_MS = 700;
const PASSING_FAULTS = ["unreachable", "rate_limited", "server_full", "server_error", "unavailable"];

/** @type {Map<"moves", Action[]>} */
const kept = keptInTab("lesson");

export class LessonSession extends Session {
  /** Holds what the coach is at. It changes only once the table has shown what led there. */
  progress = /** @type {Progress} */ ({});
  /** Counts the tasks that have been done and shown. */
  done = 0;
  /** Says why the last move was not taken. */
  hint = "";
  /** Says whether the table is acting out a move, or the rival's replies. */
  isShowing = false;
  /** @type {Action | null} */
  #sent = null;
  #onSettled = () => {};

  /** @param {GameInfo} info @param {GameModule} game */
  constructor(info, game) {
    super("", false, info, game);
  }

  get task() {
    return this.progress.task;
  }

  get isBusy() {
    return this.#sent !== null || this.isShowing;
  }

  get learnerName() {
    return preferences.name || t("Guest");
  }

  get heading() {
    return document.title;
  }

  get canPreview() {
    return !this.isBusy;
  }

  get underWay() {
    return this.#sent ? [this.#sent] : [];
  }

  get isSending() {
    return this.isBusy;
  }

  get #moves() {
    return kept.get("moves") ?? [];
  }

  /** @param {Action[]} moves */
  async #play(moves) {
    const progress = /** @type {Progress} */ (await request("POST", `/lessons/${this.info.id}`, { moves }));
    kept.set("moves", moves);
    for (const { seats, you } of progress.positions) seats[you ?? 0].name = this.learnerName;
    return progress;
  }

  /** Goes on from where this tab was. */
  async resume() {
    this.progress = await this.#play(this.#moves).catch((error) => {
      // A later release may have changed the lesson. Any other failure must not cost the learner their place.
      if (PASSING_FAULTS.includes(error.code)) throw error;
      return this.#play([]);
    });
    this.reset(/** @type {Snapshot} */ (this.progress.positions.at(-1)));
    for (const event of this.progress.events) this.log.add(event, event.seq);
    this.#speak();
  }

  startOver() {
    kept.clear();
    location.reload();
  }

  /** Answers what a table asks of its room. It asks only for previews and for ready-made deals. */
  async call(/** @type {string} */ method, /** @type {string} */ path, /** @type {Json} */ body = {}) {
    if (path === "/drafts") return { drafts: [] };
    return request(method, `/lessons/${this.info.id}${path}`, { ...body, moves: this.#moves });
  }

  /** @param {Action} action */
  async act(action) {
    if (!this.isBusy) return !(await this.send(action));
    this.playback.skip();
    return false;
  }

  /** @param {Action} action @returns {Promise<Refusal | null>} */
  async send(action) {
    this.#sent = action;
    redraw();
    try {
      this.#showMove(await this.#play([...this.#moves, action]));
      return null;
    } catch (error) {
      this.#sent = null;
      if (!(error instanceof Refusal)) throw error;
      this.hint = error.message;
      announce(this.hint);
      return error;
    } finally {
      redraw();
    }
  }

  /** Shows one position at a time, since the queue hurries when more are waiting. @param {Progress} progress */
  async #showMove(progress) {
    closeSheets();
    this.hint = "";
    this.isShowing = true;
    const positions = progress.positions.filter(({ seq }) => seq > this.latest.seq);
    for (const [place, position] of positions.entries()) {
      if (place) await this.#shown(() => this.playback.add(() => this.playback.wait(REPLY_MS)));
      this.latest = position;
      await this.#shown(() => this.present(progress.events.filter(({ seq }) => seq === position.seq)));
      this.#sent = null;
    }
    this.#sent = null;
    this.isShowing = false;
    this.progress = progress;
    this.#speak();
    this.table.heard?.();
  }

  /** Settles once what `queue` adds to the animations has been shown. @param {() => void} queue @returns {Promise<void>} */
  #shown(queue) {
    return new Promise((resolve) => {
      this.#onSettled = resolve;
      queue();
    });
  }

  #speak() {
    this.done = this.#moves.length;
    announce(spokenWords(this));
    redraw();
  }

  settled() {
    this.#onSettled();
    redraw();
  }

  /** @param {Child} content @returns {Child} */
  dock(content) {
    return [coach(this), content];
  }
}

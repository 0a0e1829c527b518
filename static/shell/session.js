/**
 * One browser's stay in one room. `latest` is what the server last said; `shown` follows it through the
 * animation queue, so that a number changes when its cause is shown.
 */

/** @import { Action, GameEvent, GameInfo, GameModule, GameTable, Json, Message, Snapshot } from "./types.js" */
import { Refusal, request } from "./api.js";
import { drawAttention } from "./attention.js";
import { Connection } from "./connection.js";
import { icon } from "./controls.js";
import { Log } from "./log.js";
import { announce, showLinkState, toast } from "./notices.js";
import { applyPatch } from "./patch.js";
import { Playback } from "./playback.js";
import { redraw, redrawNow } from "./screen.js";
import { noteTelevision } from "./sound.js";

/** Whether two actions are the same, however their keys are ordered. @param {Action} one @param {Action} other */
export function sameAction(one, other) {
  const same = (/** @type {string} */ key) => JSON.stringify(one[key]) === JSON.stringify(other[key]);
  return Object.keys({ ...one, ...other }).every((key) => key === "vary" || same(key));
}

export class Session {
  /** Both are there from the first snapshot on, which `ready` tells. */
  latest = /** @type {Snapshot} */ ({});
  shown = /** @type {Snapshot} */ ({});
  ready = false;
  /** Players with a page open. @type {number[] | null} */
  online = null;
  playback = new Playback(() => this.#settled());
  /** This page's recent actions, each with the `seq` that shows it. @type {{ action: Action, seq: number }[]} */
  #sent = [];
  /** Settles once the last of them has its answer. @type {Promise<unknown>} */
  #answered = Promise.resolve();
  #actedAt = 0;
  #syncing = false;

  /** @param {string} code @param {boolean} tv @param {GameInfo} info @param {GameModule} game */
  constructor(code, tv, info, game) {
    this.code = code;
    this.tv = tv;
    this.info = info;
    this.game = game;
    /** @type {GameTable} */
    this.table = game.createTable(this);
    this.log = new Log(
      (event) => this.table.describe(event),
      async (after) => {
        const { events, next } = await this.call("GET", `/events?after=${after}${tv ? "&as=spectator" : ""}`);
        return { events, next };
      },
    );
    const hello = tv ? { as: "spectator", tv, presence: true } : { presence: true };
    this.connection = new Connection(code, hello, (message) => this.#heard(message));
  }

  /** This page's actions that are on their way, or done but not yet shown. */
  get underWay() {
    return this.#sent.filter(({ seq }) => seq > this.shown.seq).map(({ action }) => action);
  }

  /** @param {Action} action */
  isUnderWay(action) {
    return this.underWay.some((each) => sameAction(each, action));
  }

  /** One of this room's HTTP routes. @param {string} method @param {string} path @param {Json} [body] */
  call(method, path, body) {
    return request(method, `/rooms/${this.code}${path}`, body);
  }

  /** One at a time, in order. @param {Action} action @param {number} seen @returns {Promise<Refusal | null>} */
  send(action, seen) {
    const sent = { action, seq: Number.POSITIVE_INFINITY };
    this.#sent = [...this.#sent.filter(({ seq }) => seq > this.shown.seq), sent];
    const answer = this.#answered.then(async () => {
      // A player knows what they did on this page, whether or not it has been shown yet.
      const outcome = await this.connection.act(action, Math.max(seen, this.#actedAt));
      sent.seq = outcome instanceof Refusal ? 0 : outcome;
      this.#actedAt = Math.max(this.#actedAt, sent.seq);
      redraw();
      return outcome instanceof Refusal ? outcome : null;
    });
    this.#answered = answer;
    redrawNow();
    return answer;
  }

  /** Sends what the player chose, and tells them if it is refused. @param {Action} action */
  async act(action, seen = this.shown.seq) {
    this.playback.skip();
    // Its button is still up from the first tap.
    if (this.isUnderWay(action)) return false;
    const refusal = await this.send(action, seen);
    if (refusal) toast(refusal.message, "trouble");
    return !refusal;
  }

  /** @param {Message} message */
  #heard(message) {
    if (message.type === "snapshot") this.#restart(/** @type {Snapshot & Message} */ (message));
    else if (message.type === "update") this.#update(message);
    else if (message.type === "presence") {
      this.online = message.online;
      noteTelevision(message.tv && !this.tv);
    } else if (message.type === "pong") return;
    const { state } = this.connection;
    if (state === "gone") showLinkState(message.error?.message);
    else showLinkState(state === "offline" && [icon("offline"), "Offline. Reconnecting…"]);
    if (message.type === "error" && state !== "gone") toast(message.error.message, "trouble");
    redraw();
  }

  /** @param {Snapshot} snapshot */
  #restart(snapshot) {
    const heardUpTo = this.ready ? this.latest.seq : null;
    const copy = structuredClone(snapshot);
    this.latest = snapshot;
    this.#syncing = false;
    if (!this.ready) this.shown = copy;
    this.ready = true;
    this.playback.skip();
    this.playback.add(() => {
      this.shown = copy;
    });
    this.log.fill(heardUpTo, snapshot.seq);
    this.table.heard?.();
  }

  /** @param {Message} update */
  #update({ seq, events, patch }) {
    if (seq !== this.latest.seq + 1) {
      if (!this.#syncing) this.connection.send({ type: "sync" });
      this.#syncing = true;
      return;
    }
    applyPatch(this.latest, patch);
    const next = structuredClone(this.latest);
    this.playback.add(() => this.#show(events, next));
    this.table.heard?.();
  }

  /** @param {GameEvent[]} events @param {Snapshot} next */
  async #show(events, next) {
    try {
      if (next.status === "lobby") return;
      if (this.shown.status === "lobby") this.shown = structuredClone(next);
      // What is no longer allowed goes at once; what is newly allowed comes once its cause has been shown.
      this.shown.legal = this.shown.legal.filter((old) =>
        next.legal.some((action) => sameAction(old, action)),
      );
      await this.table.play(events, next, (event) => {
        const line = this.log.add(event, next.seq);
        if (line) announce(line.words);
      });
    } finally {
      this.shown = next;
      redraw();
    }
  }

  #settled() {
    drawAttention(this);
    redraw();
  }
}

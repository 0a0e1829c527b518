/** One browser's stay in one room: the socket, this page's actions, and the company. */

/** @import { Child } from "./dom.js" */
/** @import { Action, GameInfo, GameModule, GameTable, Json, Message, Presence, Snapshot } from "./types.js" */
import { messageOf, Refusal } from "./api.js";
import { drawAttention, heedPings } from "./attention.js";
import { Chat } from "./company/chat.js";
import { cues } from "./company/cues.js";
import { Curtain } from "./company/curtain.js";
import { Door } from "./company/door.js";
import { Evening } from "./company/evening.js";
import { suggestionTool } from "./company/suggestion.js";
import { Connection } from "./connection.js";
import { icon } from "./controls.js";
import { tool } from "./furniture.js";
import { isHappening } from "./happenings.js";
import { openMenu } from "./menu.js";
import { showLinkState, toast } from "./notices.js";
import { applyPatch } from "./patch.js";
import { preferences } from "./preferences.js";
import { redraw, redrawNow } from "./screen.js";
import { Session } from "./session.js";
import { noteTelevision } from "./sound.js";

const NO_WEBSOCKET =
  "The server answers, but its WebSocket does not get through. The proxy in front of it must forward WebSockets.";

export class LiveSession extends Session {
  /** @type {Presence} */
  presence = { online: [], absent: [], held: [], overdue: [], clocks: [], watchers: [], tv: false };
  /** When `presence` came, by `performance.now()`. */
  presenceAt = 0;
  /** The `seq` at which this page last heard of the game itself moving. */
  lastMove = 0;
  chat = new Chat(this);
  curtain = new Curtain(this);
  door = new Door(this);
  evening = new Evening(this);
  /** This page's recent actions, each with the `seq` that shows it. @type {{ action: Action, seq: number }[]} */
  #sent = [];
  /** Settles once the last of them has its answer. @type {Promise<unknown>} */
  #answered = Promise.resolve();
  #actedAt = 0;
  #syncing = false;
  /** The seat asked for, until a snapshot confirms it; null leaves it to the server. @type {number | null | undefined} */
  #asked = null;
  /** Each player of a shared device keeps their own. @type {Map<number | null, GameTable>} */
  #tables = new Map();

  /** @param {string} code @param {boolean} tv @param {GameInfo} info @param {GameModule} game */
  constructor(code, tv, info, game) {
    super(code, tv, info, game);
    const hello = () => ({ as: this.speaksFor, tv, presence: true, name: (!tv && preferences.name) || null });
    this.connection = new Connection(code, hello, (message) => this.#heard(message));
  }

  get speaksFor() {
    if (this.tv) return "spectator";
    return (this.#asked === undefined ? this.latest.you : this.#asked) ?? undefined;
  }

  /** Be greeted afresh, as one of the seats that this browser holds. @param {number | null} seat */
  speakFor(seat) {
    this.#asked = seat;
    this.connection.reopen();
  }

  get isCovered() {
    return this.curtain.isDown || this.door.refusal !== null;
  }

  get me() {
    return this.latest.seats.find(({ seat }) => seat === this.latest.you);
  }

  /** Whether this page may set the table: the host's, or any at a table of bots alone. */
  get hasSay() {
    const { seats } = this.latest;
    return !this.tv && Boolean(this.me?.host || (seats.length && seats.every(({ bot }) => bot)));
  }

  /** A request whose refusal the player is told of. @param {string} method @param {string} path @param {Json} [body] */
  async ask(method, path, body) {
    const answer = await this.call(method, path, body).catch((error) => toast(messageOf(error), "trouble"));
    redraw();
    return answer || null;
  }

  get underWay() {
    return this.#sent.filter(({ seq }) => seq > this.shown.seq).map(({ action }) => action);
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
      this.curtain.consider();
      redraw();
      return outcome instanceof Refusal ? outcome : null;
    });
    this.#answered = answer;
    redrawNow();
    return answer;
  }

  /** @param {Action} action */
  async act(action, seen = this.shown.seq) {
    this.playback.skip();
    // Its button is still up from the first tap.
    if (this.isUnderWay(action)) return false;
    const refusal = await this.send(action, seen);
    if (refusal) toast(refusal.message, "trouble");
    return !refusal;
  }

  /** @param {Child} content @returns {Child} */
  dock(content) {
    return [content, cues(this)];
  }

  tools() {
    return [
      this.curtain.tool(),
      suggestionTool(this),
      this.chat.tool(),
      tool("menu", "Menu", () => openMenu(this)),
    ];
  }

  endings() {
    return this.evening.buttons();
  }

  settled() {
    drawAttention(this);
    this.curtain.consider();
    redraw();
  }

  /** @param {Message} message */
  #heard(message) {
    const { state } = this.connection;
    this.connected = state === "online";
    if (message.type === "pong") return;
    if (message.type === "snapshot") this.#restart(/** @type {Snapshot & Message} */ (message));
    else if (message.type === "update") this.#update(message);
    else if (message.type === "presence") this.#notice(/** @type {Presence & Message} */ (message));
    else if (message.error?.code === "unauthorized") this.#asked = null;
    if (state === "gone") this.door.shut(message.error);
    else if (message.type === "error")
      toast(message.error.message, message.error.code === "unauthorized" ? "news" : "trouble");
    const offline = state === "offline" && [icon("offline"), "Offline. Reconnecting…"];
    showLinkState(offline && this.connection.blocked ? NO_WEBSOCKET : offline);
    redraw();
  }

  /** @param {Snapshot} snapshot */
  #restart(snapshot) {
    const sameSeat = this.ready && this.latest.you === snapshot.you;
    const heardUpTo = sameSeat ? this.latest.seq : null;
    if (this.ready && !sameSeat) this.#changeSeat(snapshot.you);
    this.#asked = undefined;
    this.#syncing = false;
    this.reset(snapshot);
    this.log.fill(heardUpTo, snapshot.seq);
    this.chat.fetch();
    this.door.refusal = null;
    this.#moved();
  }

  /** Nothing that the last seat was told or had in hand may stay on the page. @param {number | null} seat */
  #changeSeat(seat) {
    this.#tables.set(this.latest.you, this.table);
    this.table = this.#tables.get(seat) ?? this.game.createTable(this);
    this.log = this.newLog();
    this.#sent = [];
    this.#actedAt = 0;
    this.ready = false;
  }

  /** @param {Message} update */
  #update({ seq, events, patch }) {
    if (seq !== this.latest.seq + 1) {
      if (!this.#syncing) this.connection.send({ type: "sync" });
      this.#syncing = true;
      return;
    }
    applyPatch(this.latest, patch);
    if (!events.every(isHappening)) this.lastMove = seq;
    this.present(events);
    this.chat.hear(events, seq);
    heedPings(this, events);
    this.#moved();
  }

  #moved() {
    this.playback.speed = this.latest.table.speed;
    this.table.heard?.();
    this.door.follow();
    this.evening.follow();
  }

  /** @param {Presence} presence */
  #notice(presence) {
    this.presence = presence;
    this.presenceAt = performance.now();
    this.online = presence.online;
    noteTelevision(presence.tv && !this.tv);
    this.curtain.consider();
  }
}

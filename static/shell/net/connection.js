/** Keeps the room's socket open: it notices when that has died, reconnects, and never loses an action. */

/** @import { Action, Json, Message } from "../types.js" */
import { language } from "../core/language.js";
import { t } from "../core/translate.js";
import { address, Refusal, randomHex, request } from "./api.js";
import { PolledSocket } from "./polled-socket.js";

const QUIET_MS = 3000;
const PATIENCE_MS = 4000;
/** The server turns a socket away if it has not said `hello` in twice this time. */
const LATEST_HELLO_MS = 10_000;
const RETRY_MS = [0, 400, 1000, 2000, 3000];
const PASSING = ["unavailable", "rate_limited", "server_full", "server_error"];
const SHUT_OUT = ["locked", "removed", "unknown_room"];

/** @typedef {{ message: Message, seat: number | null, settle: (outcome: number | Refusal) => void }} Unanswered */

/** @param {string} code */
export function openSocket(code) {
  const url = new URL(address(`/ws/${code}?lang=${language}`), location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}

export class Connection {
  /** @type {"connecting" | "online" | "offline" | "gone"} */
  state = "connecting";
  /** @type {WebSocket | PolledSocket | null} */
  #socket = null;
  /**
   * Names the seat that the socket speaks for, once its snapshot has said so.
   * @type {number | null | undefined}
   */
  #seat;
  /** @type {Map<string, Unanswered>} */
  #unanswered = new Map();
  #timer = 0;
  #failures = 0;
  /** Says whether the server has answered a plain request since a socket was last heard from. */
  #isServerUp = false;
  #polls = false;

  /** @param {string} code @param {() => Json} hello @param {(message: Message) => void} onMessage */
  constructor(code, hello, onMessage) {
    this.code = code;
    this.hello = hello;
    this.onMessage = onMessage;
    addEventListener("offline", () => this.#lost());
    addEventListener("online", () => this.open());
    // A phone that wakes may hold a socket that died while it slept.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      if (this.state === "online") this.#probe(PATIENCE_MS / 2);
      else this.open();
    });
  }

  /** Opens a new socket to get a fresh snapshot, even after being turned away. */
  reopen() {
    if (this.state === "gone") this.state = "connecting";
    this.open();
  }

  /** Closes the socket until `reopen` is called. */
  close() {
    this.state = "gone";
    this.#drop();
  }

  open() {
    if (this.state === "gone") return;
    this.#drop();
    this.#use(this.#polls ? new PolledSocket(this.code) : openSocket(this.code));
  }

  /**
   * Starts with a socket that was opened while the page loaded, unless that has closed or soon will.
   * @param {WebSocket} socket
   */
  start(socket) {
    if (socket.readyState > WebSocket.OPEN || performance.now() > LATEST_HELLO_MS) {
      socket.close();
      return this.open();
    }
    this.#use(socket);
    if (socket.readyState === WebSocket.OPEN) this.#greet();
  }

  #greet() {
    this.send({ type: "hello", ...this.hello() });
  }

  /** @param {WebSocket | PolledSocket} socket */
  #use(socket) {
    socket.onopen = () => this.#greet();
    socket.onmessage = (/** @type {{ data: string }} */ frame) => this.#heard(JSON.parse(frame.data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    // Longer each time, so that a slow line gets through in the end.
    this.#after(PATIENCE_MS + 1000 * Math.min(this.#failures, 6), () => this.#lost());
  }

  /** @param {Message} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * Sends an action, again and again under the same id, until the server answers with its `seq` or a refusal.
   * It goes out only on a socket that speaks for `seat`, and waits for one if need be.
   * @param {number | null} seat
   * @param {Action} action
   * @param {number} seen
   * @returns {Promise<number | Refusal>}
   */
  act(seat, action, seen) {
    const message = { type: "action", id: randomHex(12), action, seen };
    return new Promise((settle) => {
      this.#unanswered.set(message.id, { message, seat, settle });
      this.#offer(message.id);
    });
  }

  /** @param {string} id */
  #offer(id) {
    const waiting = this.#unanswered.get(id);
    if (waiting && waiting.seat === this.#seat) this.send(waiting.message);
  }

  /** @param {Message} message */
  #heard(message) {
    this.#isServerUp = false;
    this.#after(QUIET_MS, () => this.#probe(PATIENCE_MS));
    const waiting = this.#unanswered.get(message.id);
    if (waiting && message.error?.code === "unavailable") {
      setTimeout(() => this.#offer(message.id), QUIET_MS);
    } else if (waiting) {
      this.#unanswered.delete(message.id);
      waiting.settle(message.error ? new Refusal(message.error) : message.seq);
      return;
    } else if (message.type === "snapshot") {
      this.state = "online";
      this.#failures = 0;
      this.#seat = message.you;
      for (const id of this.#unanswered.keys()) this.#offer(id);
    } else if (message.type === "update") {
      // Seats are renumbered in the lobby, and the socket stays with its player.
      const moved = message.patch.find((/** @type {Json} */ { path }) => path === "/you");
      if (moved) this.#seat = moved.value;
    } else if (message.error?.code === "unauthorized") {
      this.#watchInstead();
    } else if (message.error && this.#isTurnedAway(message.error.code)) {
      this.close();
    }
    this.onMessage(message);
  }

  /** @param {string} code */
  #isTurnedAway(code) {
    return SHUT_OUT.includes(code) || (this.state !== "online" && !PASSING.includes(code));
  }

  /** Falls back to watching, by way of HTTP, since only that can clear the cookie of a seat that is gone. */
  async #watchInstead() {
    this.#drop();
    const lost = new Refusal({ code: "unauthorized", message: t("This device no longer holds that seat.") });
    for (const { settle } of this.#unanswered.values()) settle(lost);
    this.#unanswered.clear();
    await request("GET", `/rooms/${this.code}`).catch(() => {});
    this.#after(RETRY_MS[1], () => this.open());
  }

  /** @param {number} patience */
  #probe(patience) {
    this.send({ type: "ping" });
    this.#after(patience, () => this.#lost());
  }

  #lost() {
    if (this.state === "gone") return;
    this.#drop();
    this.state = "offline";
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.open());
    this.onMessage({ type: "offline" });
    this.#chooseWay();
  }

  /** Polls only once a socket has failed with the server known to be up, and after that tries one again. */
  async #chooseWay() {
    this.#polls = this.#isServerUp && !this.#polls;
    const answer = await fetch(address("/healthz")).catch(() => null);
    this.#isServerUp = Boolean(answer?.ok) && this.state === "offline";
  }

  /** Abandons the socket without waiting for the close, which a dead socket never finishes. */
  #drop() {
    clearTimeout(this.#timer);
    this.#seat = undefined;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} ms @param {() => void} next */
  #after(ms, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, ms);
  }
}

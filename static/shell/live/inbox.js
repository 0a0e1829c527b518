/** Applies the socket's messages to the session, and tells the parts of the page that follow them. */

/** @import { Message, Presence, Snapshot } from "../types.js" */
/** @import { LiveSession } from "./live-session.js" */
import { t } from "../core/translate.js";
import { noteTelevision } from "../device/sound.js";
import { applyPatch } from "../net/patch.js";
import { ringForPings } from "../room/attention.js";
import { isRoomEvent } from "../table/room-log.js";
import { icon } from "../ui/controls.js";
import { redraw } from "../ui/redraw.js";
import { showLinkState, toast } from "../ui/toasts.js";

export class Inbox {
  /** Is true from a missed update until the snapshot that makes up for it. */
  #syncing = false;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {Message} message */
  receive(message) {
    const { session } = this;
    const { state } = session.connection;
    session.connected = state === "online";
    if (message.type === "pong") return;
    if (message.type === "snapshot") this.#restart(/** @type {Snapshot & Message} */ (message));
    else if (message.type === "update") this.#update(message);
    else if (message.type === "presence") this.#updatePresence(/** @type {Presence & Message} */ (message));
    else if (message.error?.code === "unauthorized") session.seat.lose();
    if (state === "gone") session.join.shut(message.error);
    else if (message.type === "error")
      toast(message.error.message, message.error.code === "unauthorized" ? "news" : "trouble");
    showLinkState(state === "offline" && [icon("offline"), t("Offline. Reconnecting…")]);
    redraw();
  }

  /** @param {Snapshot} snapshot */
  #restart(snapshot) {
    const { session } = this;
    const sameSeat = session.ready && session.latest.you === snapshot.you;
    const heardUpTo = sameSeat ? session.latest.seq : null;
    session.seat.confirm(snapshot.you);
    this.#syncing = false;
    session.reset(snapshot);
    session.log.fill(heardUpTo, snapshot.seq);
    session.chat.fetch();
    session.join.refusal = null;
    this.#notifyParts();
  }

  /** @param {Message} update */
  #update({ seq, events, secrets = [], patch }) {
    const { session } = this;
    if (seq !== session.latest.seq + 1) {
      if (!this.#syncing) session.connection.send({ type: "sync" });
      this.#syncing = true;
      return;
    }
    applyPatch(session.latest, patch);
    if (!events.every(isRoomEvent)) session.lastMove = seq;
    session.readAloud.hear(events, secrets);
    session.present(events);
    session.chat.hear(events, seq);
    session.club.hear(events);
    ringForPings(session, events);
    this.#notifyParts();
  }

  #notifyParts() {
    const { session } = this;
    session.playback.speed = session.latest.table.speed;
    session.table.heard?.();
    session.join.follow();
    session.club.follow();
    session.rematch.follow();
    session.days.follow();
  }

  /** @param {Presence} presence */
  #updatePresence(presence) {
    const { session } = this;
    session.presence = presence;
    session.presenceAt = performance.now();
    session.online = presence.online;
    session.away = presence.days?.away.map(({ seat }) => seat) ?? null;
    noteTelevision(presence.tv && !session.tv);
    session.join.taken.follow(presence.held);
    session.rematch.keepHostInFront();
    session.curtain.consider();
    session.readAloud.follow();
  }
}

/** Shows and sends chat messages and quick reactions. */

import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
import { prefer, preferences, rememberForRoom } from "../device/preferences.js";
import { tone } from "../device/sound.js";
import { keptInTab } from "../device/tab-storage.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { GameEvent, Json } from "../types.js" */
import { messageOf } from "../net/api.js";
import { badge, tool } from "../table/frame.js";
import { REACTIONS, spoken } from "../table/room-log.js";
import { button, textField } from "../ui/controls.js";
import { openSheet } from "../ui/dialogs.js";
import { redraw } from "../ui/redraw.js";
import { announce, bubble, clearNotices } from "../ui/toasts.js";

/**
 * Holds the half-written messages by seat, since players can share a device.
 * @type {Map<number | null, { text: string, name: string }>}
 */
const drafts = keptInTab("chat");

export class Chat {
  /** Holds the messages by `seq`. @type {Map<number, GameEvent>} */
  #lines = new Map();
  #open = false;
  #error = "";
  #sending = false;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  get #draft() {
    const { you } = this.session.latest;
    const draft = drafts.get(you) ?? { text: "", name: preferences.name };
    drafts.set(you, draft);
    return draft;
  }

  /**
   * Holds the `seq` up to which the chat has been read, or undefined in a browser that is new to the room.
   * @returns {number | undefined}
   */
  get #readTo() {
    return preferences.chatRead[this.session.code];
  }

  #markRead() {
    rememberForRoom("chatRead", this.session.code, this.session.latest.seq);
  }

  /**
   * Counts messages that were shown elsewhere as read, unless an earlier one is still unread.
   * @param {number} after @param {number} upTo
   */
  async markShown(after, upTo) {
    await this.fetch();
    if (this.#unread.some(([seq]) => seq <= after)) return;
    rememberForRoom("chatRead", this.session.code, Math.max(upTo, this.#readTo ?? 0));
    redraw();
  }

  /** Fetches what was said while this page was not listening. */
  async fetch() {
    if (this.session.tv) return;
    if (this.#readTo === undefined) this.#markRead();
    else if (this.#readTo < this.session.latest.seq) await this.#load();
  }

  async #load() {
    const { lines = [] } = await this.session.call("GET", "/chat").catch(() => /** @type {Json} */ ({}));
    for (const line of lines) this.#lines.set(line.seq, line);
    redraw();
  }

  /**
   * Shows new messages at once, without waiting for the animations.
   * @param {GameEvent[]} events @param {number} seq
   */
  hear(events, seq) {
    const line = events.find(({ type }) => type === "chat");
    if (!line) return;
    this.#lines.set(seq, line);
    announce(spoken(line));
    if (this.#open) return this.#markRead();
    bubble(spoken(line));
    tone(988, { seconds: 0.12, gain: 0.25 });
  }

  get #unread() {
    const isNew = (/** @type {[number, GameEvent]} */ [seq, line]) =>
      line.text && seq > (this.#readTo ?? seq) && line.player !== this.session.me?.player;
    return this.#open ? [] : [...this.#lines].filter(isNew);
  }

  badge() {
    // Translators: A screen reader says it after the number of new chat messages.
    return badge(this.#unread.length, t("unread"));
  }

  tool() {
    return tool("chat", t("Chat"), () => this.show(), {}, this.badge());
  }

  async show() {
    this.#open = true;
    this.#markRead();
    clearNotices();
    this.#load();
    await openSheet({
      kind: "small tall log-sheet",
      title: () => t("Chat"),
      body: () => this.#transcript(),
      foot: (close) => this.#composer(close),
    });
    this.#open = false;
    this.#markRead();
  }

  #transcript() {
    const player = this.session.me?.player;
    const lines = [...this.#lines]
      .sort(([one], [other]) => one - other)
      .map(([seq, line]) => h("li", { key: seq, class: { sent: line.player === player } }, spoken(line)));
    const props = { role: "region", "aria-label": t("Messages"), tabindex: 0 };
    const empty = !lines.length && h("p.note", t("Nothing has been said yet. Spectators can read this too."));
    return h("log-scroll.log.chat", props, h("div", empty, h("ol", lines)));
  }

  /** @param {() => void} close */
  #composer(close) {
    const draft = this.#draft;
    /** @param {SubmitEvent} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const { text } = draft;
      // What has been typed since stays.
      if (await this.#say({ text })) draft.text = draft.text.replace(text, "");
      redraw();
    };
    const reactions = Object.entries(REACTIONS).map(([reaction, words]) => {
      const react = async () => {
        if (await this.#say({ reaction })) close();
      };
      return h("button.reaction", { type: "button", "data-reaction": reaction, onclick: react }, words);
    });
    return h(
      "form.composer",
      { onsubmit },
      // Translators: Ready-made chat messages, such as “Well played!”.
      h("div.reactions", { role: "group", "aria-label": t("Reactions") }, reactions),
      !this.session.me && textField(t("Your name"), draft, "name", { autocomplete: "nickname" }),
      h(
        "div.link-row",
        textField(h("span.unseen", tc("noun", "Message")), draft, "text", {
          placeholder: t("Say something"),
          enterkeyhint: "send",
        }),
        button(tc("chat", "Send"), { kind: "primary", icon: "paper-plane" }),
      ),
      h("p.error", { role: "alert" }, this.#error),
    );
  }

  /** @param {Json} line */
  async #say(line) {
    if (this.#sending) return false;
    const name = this.session.me ? undefined : this.#draft.name;
    this.#sending = true;
    this.#error = await this.session.call("POST", "/chat", { ...line, name }).then(() => "", messageOf);
    this.#sending = false;
    if (name && !this.#error) prefer({ name: name.trim() });
    redraw();
    return !this.#error;
  }
}

/** Chat and quick reactions. */

/** @import { LiveSession } from "../live.js" */
/** @import { GameEvent, Json } from "../types.js" */
import { messageOf } from "../api.js";
import { button, textField } from "../controls.js";
import { openSheet } from "../dialogs.js";
import { h } from "../dom.js";
import { badge, tool } from "../furniture.js";
import { REACTIONS, spoken } from "../happenings.js";
import { announce, bubble, clearNotices } from "../notices.js";
import { prefer, preferences } from "../preferences.js";
import { redraw } from "../screen.js";
import { tone } from "../sound.js";

export class Chat {
  /** By `seq`. @type {Map<number, GameEvent>} */
  #lines = new Map();
  /** The last `seq` that this page has had the chance to read. @type {number | null} */
  #readTo = null;
  #open = false;
  #draft = { text: "", name: preferences.name };
  #error = "";
  #sending = false;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  /** What was said while this page was not listening. */
  async fetch() {
    const arriving = this.#readTo === null;
    this.#readTo ??= this.session.latest.seq;
    if (arriving || this.session.tv) return;
    await this.#load();
  }

  async #load() {
    const { lines = [] } = await this.session.call("GET", "/chat").catch(() => /** @type {Json} */ ({}));
    for (const line of lines) this.#lines.set(line.seq, line);
    redraw();
  }

  /** At once, and not behind the animations. @param {GameEvent[]} events @param {number} seq */
  hear(events, seq) {
    const line = events.find(({ type }) => type === "chat");
    if (!line) return;
    this.#lines.set(seq, line);
    announce(spoken(line));
    if (this.#open) return;
    bubble(spoken(line));
    tone(988, { seconds: 0.12, gain: 0.25 });
  }

  get unread() {
    const isNew = (/** @type {[number, GameEvent]} */ [seq, line]) =>
      line.text && seq > (this.#readTo ?? seq);
    return this.#open ? 0 : [...this.#lines].filter(isNew).length;
  }

  tool() {
    return tool("chat", "Chat", () => this.show(), {}, badge(this.unread, "unread"));
  }

  async show() {
    this.#open = true;
    clearNotices();
    this.#load();
    await openSheet({
      kind: "small tall log-sheet",
      title: () => "Chat",
      body: () => this.#transcript(),
      foot: (close) => this.#composer(close),
    });
    this.#open = false;
    this.#readTo = this.session.latest.seq;
  }

  #transcript() {
    const player = this.session.me?.player;
    const lines = [...this.#lines]
      .sort(([one], [other]) => one - other)
      .map(([seq, line]) => h("li", { key: seq, class: { sent: line.player === player } }, spoken(line)));
    const props = { role: "region", "aria-label": "Messages", tabindex: 0 };
    const empty = !lines.length && h("p.note", "Nothing has been said yet. Spectators can read this too.");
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
      h("div.reactions", { role: "group", "aria-label": "Reactions" }, reactions),
      !this.session.me && textField("Your name", draft, "name", { autocomplete: "nickname" }),
      h(
        "div.link-row",
        textField(h("span.unseen", "Message"), draft, "text", {
          placeholder: "Say something",
          enterkeyhint: "send",
        }),
        button("Send", { kind: "primary" }),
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

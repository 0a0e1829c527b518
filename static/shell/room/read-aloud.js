/** Reads out what a player is asked, and what has just happened to them. It says only `PublicWords`. */

import { t } from "../core/translate.js";
import { prefer, preferences } from "../device/preferences.js";
import { hasVoice, hush, speak } from "../device/voice.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { GameEvent } from "../types.js" */
import { isRoomEvent } from "../table/room-log.js";
import { toggle } from "../ui/controls.js";
import { redraw } from "../ui/redraw.js";
import { PublicWords } from "./public-words.js";

/** Older lines than these are dropped, so that the voice keeps up with the table. */
const MOST_WAITING = 3;
// Translators: A switch: a voice says what you are asked, and what has happened to you.
const LABEL = t("Read aloud");

export class ReadAloud {
  /** Holds the words for each event until the table shows it. @type {WeakMap<GameEvent, string>} */
  #coming = new WeakMap();
  /** @type {string[]} */
  #waiting = [];
  #lastPrompt = "";
  #reading = false;
  #words;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
    this.#words = new PublicWords(session);
    addEventListener("pagehide", () => this.skip());
  }

  /** Presence says whether the device is shared, so nothing is said before it has come. */
  get #isOn() {
    const { me, ready, online, isCovered, latest } = this.session;
    const isAtTable = me && ready && online && !isCovered && latest.status !== "lobby";
    return Boolean(preferences.readAloud && isAtTable && hasVoice(this.#voicesLoaded));
  }

  #voicesLoaded = () => {
    this.follow();
    redraw();
  };

  toggle() {
    const change = (/** @type {boolean} */ readAloud) => {
      prefer({ readAloud });
      // Said in the tap itself, which is when a phone allows it.
      if (readAloud) this.#read(LABEL);
      else this.follow();
      redraw();
    };
    return this.session.me && hasVoice(this.#voicesLoaded) && toggle(LABEL, preferences.readAloud, change);
  }

  /**
   * Words an update's events as they arrive, before any game has had them.
   * @param {GameEvent[]} events @param {number[]} secrets The places of those that not everyone was sent.
   */
  hear(events, secrets) {
    if (!this.#isOn) return;
    for (const [place, event] of events.entries()) {
      if (!secrets.includes(place) && !isRoomEvent(event)) this.#coming.set(event, this.#words.about(event));
    }
  }

  /** Is called as the table shows an event. @param {GameEvent} event */
  tell(event) {
    const words = this.#coming.get(event);
    if (!words) return;
    this.#waiting = [...this.#waiting, words].slice(-MOST_WAITING);
    // After news, the same question is worth asking again.
    this.#lastPrompt = "";
    this.follow();
  }

  /** Says whatever is due, or falls silent if it must. */
  follow() {
    if (this.#isOn) return void this.#read();
    this.#stop("");
  }

  /** Drops what is left to say, for a player who has already answered. */
  skip() {
    this.#stop(this.#isOn ? this.#prompt() : "");
  }

  /** @param {string} lastPrompt */
  #stop(lastPrompt) {
    this.#waiting = [];
    this.#lastPrompt = lastPrompt;
    hush();
  }

  /** @param {string} [first] */
  async #read(first) {
    if (this.#reading) return;
    this.#reading = true;
    try {
      for (let words = first ?? this.#next(); words; words = this.#next()) await speak(words);
    } finally {
      this.#reading = false;
    }
  }

  /** Words the prompt only when its turn comes, so that it is never one that has been answered. */
  #next() {
    if (!this.#isOn) return "";
    if (this.#waiting.length || this.session.playback.playing) return this.#waiting.shift();
    const [last, prompt] = [this.#lastPrompt, this.#prompt()];
    this.#lastPrompt = prompt;
    return prompt === last ? "" : prompt;
  }

  #prompt() {
    const { latest, me } = this.session;
    const isAsked =
      me && latest.waiting_on.includes(me.seat) && !me.stand_in && this.session.hasAnsweredAhead === "no";
    return isAsked || latest.result ? this.#words.status() : "";
  }
}

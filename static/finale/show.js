/** Runs the TV's show in place of the table, and leaves its last screen up. */

/** @import { LiveSession } from "../shell/live/live-session.js" */
/** @import { Cast } from "./cast.js" */
/** @import { Cue } from "./types.js" */
import { h, render } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { preferences } from "../shell/device/preferences.js";
import { button } from "../shell/ui/controls.js";
import { andRedraw, mount, redraw } from "../shell/ui/redraw.js";
import { act } from "./acts.js";
import { cues } from "./cues.js";
import { lastScreen } from "./last-screen.js";

const BRISK_PACE = 1.5;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Show {
  #element = document.createElement("div");
  /** Holds the cue on show, and those to come. With none, the last screen is up. @type {Cue[]} */
  #cues = [];
  /** Says how much of the present cue has passed, from 0 to 1. */
  #share = 0;
  #timer = 0;
  #frame = 0;

  /** @param {LiveSession} session @param {Cast} cast */
  constructor(session, cast) {
    this.session = session;
    this.cast = cast;
    this.#element.className = "finale";
    document.body.prepend(this.#element);
    mount(this.#element, () => this.#draw());
    this.#element.onclick = ({ target, detail }) => {
      // Not for the click that asked for the show, nor the second of a pair.
      if (detail < 2 && target instanceof Element && !target.closest("button, a")) this.#skip();
    };
    addEventListener("keydown", (event) => {
      if (!this.#cues.length || event.repeat || !["Escape", "Enter", " "].includes(event.key)) return;
      event.preventDefault();
      this.#skip();
    });
    document.addEventListener("visibilitychange", () => this.#skip());
  }

  get isOpen() {
    return !this.#element.hidden;
  }

  /** @param {boolean} fromTheStart The last screen has everything too, for a TV that is not to animate. */
  open(fromTheStart) {
    this.#element.hidden = false;
    if (fromTheStart && !document.hidden && preferences.animations !== "off") this.#play();
    redraw();
  }

  #play() {
    this.#go(cues(this.cast, preferences.animations !== "off" && !reducedMotion.matches));
  }

  #skip() {
    this.#go([]);
  }

  /** @param {Cue[]} remaining */
  #go(remaining) {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    this.#cues = remaining;
    const [cue, ...rest] = remaining;
    if (!cue) return redraw();
    const ms = cue.ms / (preferences.animations === "brisk" ? BRISK_PACE : 1);
    const began = performance.now();
    // Only this is drawn at each frame, and not the table behind it.
    const advance = () => {
      this.#share = Math.min(1, (performance.now() - began) / ms);
      render(this.#element, this.#draw());
      if (cue.from !== cue.to) this.#frame = requestAnimationFrame(advance);
    };
    cue.sound?.();
    advance();
    this.#timer = setTimeout(() => this.#go(rest), ms);
  }

  #draw() {
    const [cue] = this.#cues;
    if (cue) {
      // Translators: A button that ends the show at the end of a game.
      const skip = button(t("Skip"), { icon: "skip", kind: "skip", press: () => this.#skip() });
      return h("main.finale-stage", { "data-act": cue.act }, act(this.cast, cue, this.#share), skip);
    }
    const putAway = andRedraw(() => (this.#element.hidden = true));
    const buttons = [
      // Translators: A button that plays the show at the end of a game once more.
      button(t("Show it again"), { icon: "play", press: () => this.#play() }),
      button(t("See the table"), { press: putAway }),
      this.session.rematch.buttons(),
    ];
    return h("main.finale-stage", { "data-act": "last" }, lastScreen(this.session, this.cast, buttons));
  }
}

/** Queues the animations. Scenes play one at a time, faster when more are waiting, and can be skipped. */

import { preferences } from "../device/preferences.js";

const GIVE_UP_BEHIND = 10;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Playback {
  playing = false;
  /** A scene that has much to show sets this above 1 to go faster. */
  pace = 1;
  /** Holds the table's speed setting for its bots, which the animations keep up with. */
  speed = "normal";
  /** @type {(() => Promise<void> | void)[]} */
  #waiting = [];
  /** @type {Set<() => void>} */
  #finishers = new Set();
  #skipping = false;

  /** @param {() => void} onIdle @param {() => boolean} isCovered */
  constructor(onIdle, isCovered) {
    this.onIdle = onIdle;
    this.isCovered = isCovered;
    document.addEventListener("visibilitychange", () => this.skip());
  }

  /** Says whether nobody is following, so that the scenes are only being got through. */
  get skipping() {
    const unseen = document.hidden || this.isCovered() || this.speed === "fastest";
    return this.#skipping || this.#waiting.length > GIVE_UP_BEHIND || unseen;
  }

  /** Says whether scenes should take no time at all. */
  get instant() {
    return this.skipping || preferences.animations === "off";
  }

  /** Says whether things travel. With reduced motion they do not, but a card still stays up to be read. */
  get moving() {
    return !this.instant && !reducedMotion.matches;
  }

  /** @param {() => Promise<void> | void} scene */
  async add(scene) {
    this.#waiting.push(scene);
    if (this.playing) return;
    this.playing = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      try {
        await next();
      } catch (error) {
        reportError(error);
      }
    }
    this.playing = this.#skipping = false;
    this.onIdle();
  }

  /** Skips straight to the present. */
  skip() {
    this.#skipping = this.playing;
    for (const finish of this.#finishers) finish();
  }

  /** @param {number} ms */
  async wait(ms) {
    if (!this.instant) await this.#pause(this.#hurried(ms), () => {});
  }

  /**
   * Animates an element. The state is changed first and this only shows the difference, so cutting it short
   * is safe.
   * @param {Element | null | undefined} element
   * @param {Keyframe[]} frames
   * @param {number} ms
   * @param {KeyframeAnimationOptions} [options]
   */
  async animate(element, frames, ms, options = {}) {
    if (!element || !this.moving) return;
    const [duration, delay] = [this.#hurried(ms), this.#hurried(options.delay ?? 0)];
    const timing = {
      easing: "ease-in-out",
      fill: /** @type {const} */ ("both"),
      ...options,
      duration,
      delay,
    };
    const animation = element.animate(frames, timing);
    await this.#pause(duration + delay, () => animation.cancel());
  }

  /** @param {number} ms */
  #hurried(ms) {
    const pace = this.pace * (this.speed === "fast" ? 4 : 1);
    return ms / pace / ((preferences.animations === "brisk" ? 2 : 1) + this.#waiting.length * 0.6);
  }

  /** @param {number} ms @param {() => void} tidy @returns {Promise<void>} */
  #pause(ms, tidy) {
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.#finishers.delete(finish);
        tidy();
        resolve();
      };
      const timer = setTimeout(finish, ms);
      this.#finishers.add(finish);
    });
  }
}

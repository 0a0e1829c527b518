/** Holds the one-time code that this device shows to another, and watches for that one to join. */

import { h } from "../../core/dom.js";
import { t, tn } from "../../core/translate.js";
/** @import { Child } from "../../core/dom.js" */
/** @import { Json } from "../../types.js" */
import { messageOf, request } from "../../net/api.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/redraw.js";
import { showRefusal } from "../open.js";
import { device, introduceDevice } from "../this-device.js";

const LOOK_MS = 1500;

export class LinkCode {
  /** @type {Json | null} */
  #offer = null;
  #endsAt = 0;
  #timer = 0;
  #isStopped = false;
  #known = device.devices.map(({ id }) => id);

  /** Returns the device that has used the code, if one has. */
  get joined() {
    return device.devices.find(({ id }) => !this.#known.includes(id));
  }

  /** Says whether a code could be made. */
  async make() {
    this.#offer = (await request("POST", "/device/link").catch(showRefusal)) ?? null;
    // A phone's timers stop while it sleeps, so this goes by the clock.
    this.#endsAt = Date.now() + (this.#offer?.seconds ?? 0) * 1000;
    this.#watch();
    return this.#offer !== null;
  }

  stop() {
    this.#isStopped = true;
  }

  #watch() {
    redraw();
    clearTimeout(this.#timer);
    if (Date.now() > this.#endsAt) this.#offer = null;
    if (!this.#offer || this.joined || this.#isStopped) return;
    this.#timer = setTimeout(async () => {
      if (!this.#isStopped) await introduceDevice().catch(messageOf);
      this.#watch();
    }, LOOK_MS);
  }

  /** Draws what is wanted around the code while it works, and then the way to a new one. @param {(offer: Json) => Child} around */
  draw(around) {
    if (!this.#offer)
      return [
        h("p", t("That code has run out.")),
        button(t("Make a new code"), { press: () => this.make() }),
      ];
    const warning = tn(
      "The code works once, for {count} minute. Whoever uses it shares all your seats, so keep it to yourself.",
      "The code works once, for {count} minutes. Whoever uses it shares all your seats, so keep it to yourself.",
      this.#offer.seconds / 60,
    );
    return [around(this.#offer), h("p.note", warning)];
  }
}

/** @param {string} code */
export function codeToRead(code) {
  return h("p.device-code", { translate: "no", dir: "ltr" }, code);
}

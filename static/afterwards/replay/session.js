/** Shows a finished game on the real table, at whichever step the viewer likes. */

import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { inThisLanguage } from "../../shell/device/language-choice.js";
import { preferences } from "../../shell/device/preferences.js";
import { applyPatch } from "../../shell/net/patch.js";
import { tool } from "../../shell/table/frame.js";
import { Log } from "../../shell/table/log.js";
import { Session } from "../../shell/table/session.js";
/** @import { Child } from "../../shell/core/dom.js" */
/** @import { GameEvent, GameInfo, GameModule, Snapshot } from "../../shell/types.js" */
import { icon } from "../../shell/ui/controls.js";
import { redraw } from "../../shell/ui/redraw.js";
import { announce, toast } from "../../shell/ui/toasts.js";
import { ask, code, pageAddress } from "../page.js";
import { openMenu } from "./menu.js";
import { transport } from "./transport.js";

/** @typedef {{ start: Snapshot, steps: { events: GameEvent[], patch: Parameters<typeof applyPatch>[1] }[] }} Replay */

/** The replay rests this long between steps. With no animation, it is all the time there is to read one. */
const REST_MS = { animated: 400, still: 1200 };

/** @param {number | null} seat @returns {Promise<Replay>} */
export async function fetchReplay(seat) {
  const replay = /** @type {Replay} */ (await ask(seat === null ? "/replay" : `/replay?seat=${seat}`));
  // Alone, a player hid nothing from anyone, and their score must not pass for this device's own.
  return seat !== null && replay.start.seats.length === 1 ? fetchReplay(null) : replay;
}

export class ReplaySession extends Session {
  /** This is the step that `latest` is at. Its `seq` is one more, since the log counts from 1. */
  step = 0;
  running = false;
  #timer = 0;

  /** @param {GameInfo} info @param {GameModule} game @param {Replay} replay @param {number} step @param {boolean} tv */
  constructor(info, game, replay, step, tv) {
    super(code, tv, info, game);
    this.replay = replay;
    this.seek(step);
    this.ready = true;
    this.loadGlossary();
  }

  get last() {
    return this.replay.steps.length - 1;
  }

  get isUnattended() {
    return false;
  }

  get fast() {
    return this.playback.speed === "fast";
  }

  /** Returns the query string of a link to this moment. */
  get query() {
    const { you } = this.replay.start;
    return `?step=${this.step}${you === null ? "" : `&seat=${you}`}`;
  }

  /** Jumps to a step with no animation. @param {number} step */
  seek(step) {
    this.latest = structuredClone(this.replay.start);
    this.latest.seq = 1;
    for (this.step = 0; this.step < Math.min(step, this.last); ) this.#advance();
    const there = structuredClone(this.latest);
    this.playback.skip();
    this.playback.add(async () => {
      this.shown = there;
      // A table keeps things from earlier scenes, such as a card left face up.
      this.table = this.game.createTable(this);
      this.log = this.newLog();
      await this.log.fill(null, there.seq);
    });
  }

  /** Goes to the next step with its animation. */
  forward() {
    if (this.step < this.last) this.present(this.#advance());
    redraw();
  }

  #advance() {
    const { events, patch } = this.replay.steps[++this.step];
    // Later patches change in place what this one brings.
    applyPatch(this.latest, structuredClone(patch));
    this.latest.seq++;
    return structuredClone(events);
  }

  /** @param {boolean} running */
  run(running) {
    clearTimeout(this.#timer);
    this.running = running;
    if (running && this.step === this.last) this.seek(0);
    else if (running && !this.playback.playing) this.forward();
    redraw();
  }

  toggleSpeed() {
    this.playback.speed = this.fast ? "normal" : "fast";
    redraw();
  }

  /** @param {number | null} seat */
  async watchAs(seat) {
    this.replay = await fetchReplay(seat);
    this.seek(this.step);
  }

  settled() {
    clearTimeout(this.#timer);
    this.running &&= this.step < this.last;
    if (this.shown.result) announce(this.table.status());
    const rest = REST_MS[preferences.animations === "off" ? "still" : "animated"] / (this.fast ? 4 : 1);
    // Not at once, since Safari allows a page only so many changes of address.
    this.#timer = setTimeout(() => {
      if (this.running) this.forward();
      else history.replaceState(null, "", inThisLanguage(`${this.query}${this.tv ? "&tv" : ""}`));
    }, rest);
    redraw();
  }

  newLog() {
    /** @param {number} after */
    const page = async (after) => {
      const steps = this.replay.steps.slice(after, this.shown.seq);
      const events = steps.flatMap((step, at) =>
        step.events.map((event) => ({ ...event, seq: after + at + 1 })),
      );
      return { events, next: null };
    };
    return new Log((event) => this.table.describe(event), page);
  }

  async act() {
    toast(t("This is a replay, so nothing can be changed."));
    return false;
  }

  /** @param {Child} content @returns {Child} */
  dock(content) {
    return [transport(this), content];
  }

  tools() {
    const story = h("a.tool", { href: pageAddress("/story") }, icon("book"), h("span", t("Story")));
    return [story, tool("menu", t("Menu"), () => openMenu(this))];
  }

  endings() {
    return [h("a.button.primary", { href: pageAddress("/story") }, t("Read the story"))];
  }
}

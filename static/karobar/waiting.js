/** A deal or a building never loses a race with the dice: it waits in sight until the roll is settled. */

/** @import { Child } from "../shell/dom.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { Action } from "../shell/types.js" */
/** @import { View } from "./types.js" */
import { button, icon } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { andRedraw, redraw } from "../shell/screen.js";
import { sameAction } from "../shell/session.js";

/**
 * @typedef {object} Errand
 * @property {Action} action
 * @property {Child} label
 * @property {number} [partner] The other player, in a deal.
 * @property {() => void} [done]
 */

export class Waiting {
  /** @type {Errand[]} */
  #errands = [];
  /** @type {Errand | null} */
  #underWay = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** Now if the table allows it, else as soon as it does. @param {Errand} errand */
  add(errand) {
    // Its button is still up from the first tap.
    if (this.holds(errand.action)) return this.session.playback.skip();
    // A second offer to the same player is a change of mind.
    const replaced = (/** @type {Errand} */ other) =>
      other.action.give && errand.action.give && other.partner === errand.partner;
    this.#errands = [...this.#errands.filter((other) => !replaced(other)), errand];
    this.sendWhatIsReady();
    redraw();
  }

  /** Whether this very action is waiting or under way. @param {Action} action */
  holds(action) {
    return this.session.isUnderWay(action) || this.#errands.some((each) => sameAction(each.action, action));
  }

  /** Judged by the latest word from the server, not by what the animations have reached. */
  async sendWhatIsReady() {
    const errand = this.#errands.find((each) => this.#isReady(each));
    if (!errand || this.#underWay) return;
    this.#underWay = errand;
    const refusal = await this.session.send(errand.action, this.session.latest.seq);
    this.#underWay = null;
    // If the dice got there first, it waits on.
    if (refusal?.code !== "settling" || this.#isReady(errand)) {
      this.#drop(errand);
      if (refusal) toast(h("span", errand.label, ": ", refusal.message), "trouble");
      else errand.done?.();
    }
    this.sendWhatIsReady();
  }

  /** @param {Errand} errand */
  #isReady({ action, partner }) {
    const { legal, view } = this.session.latest;
    const { question, private: own } = /** @type {View} */ (view);
    return (
      !question || own?.may_trade.includes(partner ?? -1) || legal.some((each) => sameAction(each, action))
    );
  }

  /** @param {Errand} errand */
  #drop(errand) {
    this.#errands = this.#errands.filter((each) => each !== errand);
  }

  draw() {
    const waiting = this.#errands.filter((errand) => errand !== this.#underWay);
    const rows = waiting.map((errand) =>
      h(
        "li",
        icon("clock"),
        h("span", h("b", errand.label), " waits until the roll is settled."),
        button("Cancel", { press: andRedraw(() => this.#drop(errand)) }),
      ),
    );
    return rows.length > 0 && h("ul.errands", rows);
  }
}

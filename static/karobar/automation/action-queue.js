/**
 * Queues a deal or a building until the roll is settled, so that it never loses a race with the dice. It is
 * then sent only if it is still what the player chose, and is never dropped without a word.
 */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Action } from "../../shell/types.js" */
/** @import { Facts, QueuedAction } from "./queued-action.js" */
/** @import { Table } from "../table.js" */
/** @import { View } from "../types.js" */
import {
  andRedraw,
  announce,
  askFirst,
  button,
  h,
  icon,
  keptInTab,
  redraw,
  sameAction,
  t,
  toast,
} from "../../shell/sdk.js";
import { sentences, withSemicolons } from "../text/punctuation.js";
import { rupees } from "../text/words.js";
import { factsOf, isMoot, labelOf, replaces, termsOf, turnOf, whatChanged } from "./queued-action.js";

const RUIN = {
  title: t("Borrow first?"),
  words: t(
    "This shrinks your credit line so far that you could no longer cover the debt, and would face bankruptcy. Borrow before you do it.",
  ),
  yes: t("Do it anyway"),
  no: t("Go back"),
};

/** @param {Facts} facts */
function shortOfLoan({ short, raisesCash }) {
  if (raisesCash) {
    const words = t("This brings in cash, but you would still be {amount} short of your loan.", {
      amount: rupees(short),
    });
    return { title: t("And your loan?"), words, yes: t("Go ahead"), no: t("Go back") };
  }
  const words = t(
    "Your loan is due next Quarter, and this leaves you {amount} short of it. The bank takes the rest in deeds and buildings at a loss, and that can bankrupt you.",
    { amount: rupees(short) },
  );
  return { title: t("And your loan?"), words, yes: t("Do it anyway"), no: t("Go back") };
}

/** Holds the queues by seat, since players can share a device. @type {Map<number | null, QueuedAction[]>} */
const bySeat = keptInTab("errands");
for (const queued of [...bySeat.values()].flat()) queued.doubt = t("The page was reloaded.");

export class ActionQueue {
  /** @type {QueuedAction | null} */
  #underWay = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get #queue() {
    return bySeat.get(this.table.you) ?? [];
  }

  set #queue(entries) {
    bySeat.set(this.table.you, entries);
  }

  /**
   * Queued actions are judged by the latest view from the server, not by what the animations have reached.
   */
  get #latest() {
    return /** @type {View} */ (this.table.session.latest.view);
  }

  get isEmpty() {
    return this.#queue.length === 0;
  }

  /**
   * Sends an action now if the table allows it, and otherwise as soon as it does.
   * @param {Omit<QueuedAction, "seen">} chosen
   */
  async add({ action, partner, done }) {
    const { data, view, own, you, session } = this.table;
    // Its button is still up from the first tap.
    if (this.holds(action)) return session.playback.skip();
    const queued = { action, partner, done, seen: factsOf(data, view, you ?? 0, action) };
    if (own?.deeds[action.space]?.[action.type]?.ruinous && !(await askFirst(RUIN))) return;
    if (queued.seen.short && !(await askFirst(shortOfLoan(queued.seen)))) return;
    this.giveWayTo(queued);
    this.#queue = [...this.#queue, { ...queued, turn: turnOf(this.#latest) }];
    this.follow();
    redraw();
  }

  /** Calls off the queued actions that this one replaces. @param {Omit<QueuedAction, "seen">} chosen */
  giveWayTo(chosen) {
    const replaced = this.#queue.filter((each) => replaces(this.table.data, chosen, each));
    const differs = (/** @type {QueuedAction} */ { action }) => action.type !== chosen.action.type;
    this.#drop(...replaced.filter((each) => each !== this.#underWay && !differs(each)));
    this.#dropAndSay(
      replaced.filter((each) => each !== this.#underWay && differs(each)),
      t("Called off, since you changed your mind."),
    );
  }

  /**
   * Says whether this very action is under way, or will be sent without another question.
   * @param {Action} action
   */
  holds(action) {
    const isSame = (/** @type {QueuedAction} */ each) => !each.doubt && sameAction(each.action, action);
    return this.table.session.isUnderWay(action) || this.#queue.some(isSame);
  }

  /** Drops, questions or sends the queued actions after each change at the table. */
  follow() {
    if (this.#underWay || this.isEmpty) return;
    const { data, you, session } = this.table;
    const moot = this.#queue.filter(({ action }) => isMoot(this.#latest, action));
    this.#dropAndSay(moot, t("Called off, since it can no longer be done."));
    for (const queued of this.#queue.filter(({ doubt }) => !doubt)) {
      queued.doubt = whatChanged(queued.seen, factsOf(data, this.#latest, you ?? 0, queued.action));
      // This page missed its moment: it was offline, or showing another seat.
      if (queued.turn !== turnOf(this.#latest)) queued.doubt ??= t("Play has moved on.");
      if (!queued.doubt) continue;
      const doubted = { action: labelOf(this.table, queued), reason: queued.doubt };
      // Translators: {action} is a label, such as "Build a Shop, Porto". {reason} is a whole sentence.
      announce(t("{action}: {reason} Go ahead, or cancel?", doubted));
    }
    // The player's own roll may be on its way to a debt.
    const ready = !session.isSending && this.#queue.find((each) => !each.doubt && this.#isAllowed(each));
    if (ready) this.#send(ready);
  }

  /** @param {QueuedAction} queued */
  async #send(queued) {
    const { session } = this.table;
    this.#underWay = queued;
    const refusal = await session.send(queued.action, session.latest.seq);
    this.#underWay = null;
    // If the dice got there first it waits on, and if a Headline did it asks again.
    const waitsOn = refusal?.code === "settling" && !this.#isAllowed(queued);
    if (refusal?.code === "dearer") queued.doubt = t("It now costs more.");
    else if (refusal && !waitsOn) this.#dropAndSay([queued], refusal.message, "trouble");
    else if (!refusal) {
      this.#drop(queued);
      queued.done?.();
    }
    this.follow();
    redraw();
  }

  /** @param {QueuedAction} queued */
  #isAllowed({ action: { type, space }, partner }) {
    const { question, private: own } = this.#latest;
    if (!question) return true;
    if (partner !== undefined) return Boolean(own?.may_trade.includes(partner));
    return this.table.session.latest.legal.some((each) => sameAction(each, { type, space }));
  }

  /** @param {QueuedAction[]} entries */
  #drop(...entries) {
    this.#queue = this.#queue.filter((each) => !entries.includes(each));
  }

  /** @param {QueuedAction[]} entries @param {string} why @param {"news" | "trouble"} [kind] */
  #dropAndSay(entries, why, kind = "news") {
    if (!entries.length) return;
    this.#drop(...entries);
    const actions = withSemicolons(entries.map((queued) => labelOf(this.table, queued)));
    // Translators: {actions} names what was called off, as in "Build a Shop, Porto". {reason} is a sentence.
    toast(h("span", t("{actions}: {reason}", { actions, reason: why })), kind);
    redraw();
  }

  /** @param {QueuedAction} queued */
  #goAhead({ action, partner, done }) {
    const amount = this.table.own?.deeds[action.space]?.build?.amount;
    this.add({ action: action.type === "build" ? { ...action, at_most: amount } : action, partner, done });
  }

  /** @param {Child} action */
  #waitingWords(action) {
    if (this.#latest.stage === "opening")
      // Translators: {action} is a label in bold, such as "Build a Shop, Porto". A colon may follow it.
      return t("{action} waits until the Quarter has opened.", { action });
    // Translators: {action} is a label in bold, such as "Build a Shop, Porto". A colon may follow it.
    return t("{action} waits until the roll is settled.", { action });
  }

  /** @param {QueuedAction} queued */
  #row(queued) {
    const label = h("b", labelOf(this.table, queued));
    const cancel = button(t("Cancel"), { press: andRedraw(() => this.#drop(queued)) });
    if (!queued.doubt) return h("li", icon("clock"), h("span", this.#waitingWords(label)), cancel);
    // Translators: Asks again about {action}, such as "Build a Shop, Porto". {reason} is a sentence.
    const question = t("{action}? {reason}", { action: label, reason: queued.doubt });
    return h(
      "li.in-doubt",
      h("span", sentences(question, termsOf(this.table, queued))),
      cancel,
      button(t("Go ahead"), { press: () => this.#goAhead(queued) }),
    );
  }

  /** @returns {Child} */
  draw() {
    const rows = this.#queue.filter((queued) => queued !== this.#underWay).map((queued) => this.#row(queued));
    return rows.length > 0 && h("ul.queued-actions", rows);
  }
}

/** Gives every part of a story the table as the game left it, and the story's figures. */

import { h } from "../../shell/core/dom.js";
import { t, tc, tn } from "../../shell/core/translate.js";
import { BaseTable } from "../../shell/table/base-table.js";
import { count } from "../../shell/text/wording.js";
/** @import { Child } from "../../shell/core/dom.js" */
/** @import { Session } from "../../shell/table/session.js" */
/** @import { Snapshot } from "../../shell/types.js" */
import { icon } from "../../shell/ui/controls.js";
import { mark } from "../marks.js";
import { folded, pageAddress } from "../page.js";

/**
 * Describes what `static/{game}/story/story.js` returns from `tell(teller)`.
 * @typedef {object} Tale
 * @property {Child} opening How the game went, in a sentence or two.
 * @property {(seat: number) => Child} standing What a seat ended with.
 * @property {Child[]} episodes
 */

/** @template [Data=unknown], [View=unknown], [Story=unknown] @extends {BaseTable<Data, View>} */
export class Teller extends BaseTable {
  /** @param {Session} session @param {Story} story */
  constructor(session, story) {
    super(session);
    this.story = story;
    this.result = /** @type {NonNullable<Snapshot["result"]>} */ (this.shown.result);
    const { places } = this.result;
    /** Lists the seats, the winner first. */
    this.ranking = places.map((_, seat) => seat).sort((one, other) => places[one] - places[other]);
  }

  /** @param {number} seat */
  won(seat) {
    return this.result.winners.includes(seat);
  }

  /**
   * Returns a seat's chart colour, which goes with its piece as it does at the table.
   * @param {number} seat
   */
  ink(seat) {
    return this.session.info.pieces.findIndex(({ id }) => id === this.shown.seats[seat].piece);
  }

  /** Shows a name after its sign in the charts. @param {number} seat */
  signed(seat) {
    return h("span.signed", mark(this.ink(seat)), this.who(seat));
  }

  /**
   * Links to the replay, playing from just before this step.
   * @param {number} step @param {string} what A noun phrase, which tells it from the other links.
   */
  watch(step, what) {
    const href = pageAddress(`/replay?step=${Math.max(0, step - 1)}&play`);
    // Translators: For a screen reader: a link to the replay. {moment} is such as "turning point 2".
    const label = t("Watch {moment}", { moment: what });
    // Translators: A link that plays one moment of the game again. Keep it short.
    return h("a.watch", { href, "aria-label": label }, tc("replay", "Watch"), icon("next"));
  }
}

/**
 * Shows the first few items, and folds the rest away.
 * @param {string} selector @param {Child[]} items @param {number} few
 * @param {string | ((count: number) => Child)} more Words how many are folded. A game in English only may give a noun.
 */
export function firstFew(selector, items, few, more) {
  const shown = items.length > few + 1 ? few : items.length;
  const rest = items.slice(shown);
  const label = typeof more === "string" ? count(rest.length, `more ${more}`) : more(rest.length);
  return [h(selector, items.slice(0, shown)), rest.length > 0 && folded(label, h(selector, rest))];
}

/** @template T @param {T[]} things @param {(thing: T) => number} size @returns {T | undefined} The first, among equals. */
export function greatest(things, size) {
  return [...things].sort((one, other) => size(other) - size(one))[0];
}

/** Words a count as "once", "twice" or "3 times". @param {number} number */
export function times(number) {
  // Translators: How often something happened.
  if (number === 0) return tc("how often", "never");
  // Translators: How often something happened.
  return number === 2 ? t("twice") : tn("once", "{count} times", number);
}

/** @param {number} changes */
export function leadWords(changes) {
  if (changes === 0) return t("The lead never changed hands.");
  if (changes === 2) return t("The lead changed hands twice.");
  // Translators: The lead is first place.
  return tn("The lead changed hands once.", "The lead changed hands {count} times.", changes);
}

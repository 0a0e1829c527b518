/** What every part of a story is handed: the table as the game left it, and the story's figures. */

/** @import { Child } from "../../shell/dom.js" */
/** @import { Session } from "../../shell/session.js" */
/** @import { Snapshot } from "../../shell/types.js" */
import { icon } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { BaseTable } from "../../shell/table.js";
import { count } from "../../shell/wording.js";
import { mark } from "../marks.js";
import { folded, pageAddress } from "../page.js";

/**
 * What `static/{game}/story/story.js` gives from `tell(teller)`.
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
    /** The seats, the winner first. */
    this.ranking = places.map((_, seat) => seat).sort((one, other) => places[one] - places[other]);
  }

  /** @param {number} seat */
  won(seat) {
    return this.result.winners.includes(seat);
  }

  /** It goes with the piece, as a player's colour does at the table. @param {number} seat */
  ink(seat) {
    return this.session.info.pieces.findIndex(({ id }) => id === this.shown.seats[seat].piece);
  }

  /** A name behind its sign in the charts. @param {number} seat */
  signed(seat) {
    return h("span.signed", mark(this.ink(seat)), this.who(seat));
  }

  /** A link to the replay, playing from just before this step. @param {number} step @param {string} what Tells it from the other links. */
  watch(step, what) {
    const href = pageAddress(`/replay?step=${Math.max(0, step - 1)}&play`);
    return h("a.watch", { href, "aria-label": `Watch ${what}` }, "Watch", icon("next"));
  }
}

/** The first few, and the rest a tap away. @param {string} selector @param {Child[]} items @param {number} few @param {string} noun */
export function firstFew(selector, items, few, noun) {
  const shown = items.length > few + 1 ? few : items.length;
  const rest = items.slice(shown);
  return [
    h(selector, items.slice(0, shown)),
    rest.length > 0 && folded(count(rest.length, `more ${noun}`), h(selector, rest)),
  ];
}

/** @template T @param {T[]} things @param {(thing: T) => number} size @returns {T | undefined} The first, among equals. */
export function greatest(things, size) {
  return [...things].sort((one, other) => size(other) - size(one))[0];
}

/** "once", "twice", "3 times". @param {number} number */
export function times(number) {
  return ["never", "once", "twice"][number] ?? `${number} times`;
}

/** @param {number} changes */
export function leadWords(changes) {
  return changes ? `The lead changed hands ${times(changes)}.` : "The lead never changed hands.";
}

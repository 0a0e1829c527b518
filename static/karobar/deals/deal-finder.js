/** Asks, as a turn is about to end, whether there is a deal to be had. */

/** @import { Json } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { redraw } from "../../shell/sdk.js";
import { sharedCircuits } from "../circuits.js";

export class DealFinder {
  #askedFor = "";
  /** @type {string | null | undefined} */
  #circuit;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * Returns the id of the Circuit that the best ready-made offer completes, or null if it is a long shot. It
   * is undefined until the server has answered.
   */
  get circuit() {
    const { view, session } = this.table;
    if (!session.connected || !sharedCircuits(this.table).length) return null;
    const position = JSON.stringify([view.quarter, view.deeds, view.players, view.offers]);
    if (position !== this.#askedFor) this.#ask(position);
    return this.#circuit;
  }

  /** @param {string} position */
  async #ask(position) {
    [this.#askedFor, this.#circuit] = [position, undefined];
    const { data, session } = this.table;
    const { drafts = [] } = await session.call("GET", "/drafts").catch(() => /** @type {Json} */ ({}));
    if (position !== this.#askedFor) return;
    this.#circuit =
      drafts.length && !drafts[0].long_shot ? data.board[drafts[0].action.take.deeds[0]].circuit : null;
    redraw();
  }
}

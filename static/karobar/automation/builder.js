/** Lets a player build as fast as they tap. A tap that comes while the last building is going up is kept. */

/** @import { Action } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { turnOf } from "./queued-action.js";

export class Builder {
  /** Holds the kept taps: the cities that each may be for, and its price. @type {{ cities: number[], price: number }[]} */
  #kept = [];
  #builtIn = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** Lists where this player can build now, in the engine's order if it gives one, else the highest rent first. */
  get sites() {
    const { shown, own } = this.table;
    const sites = shown.legal.flatMap(({ type, space }) => {
      const work = type === "build" && own?.deeds[space].build;
      return work ? [{ space, work }] : [];
    });
    const rank = (/** @type {number} */ space) => own?.sites?.indexOf(space) ?? 0;
    return sites.sort(
      (one, other) => rank(one.space) - rank(other.space) || (other.work.rent ?? 0) - (one.work.rent ?? 0),
    );
  }

  /** Until Build has been tapped in this turn, a double tap that ends on it was meant for another button. */
  get hasBegun() {
    return this.#builtIn === turnOf(this.table.view);
  }

  /** @param {Action} action @param {number[]} [cities] Where a kept tap may build. By default, in the same Circuit. */
  tap(action, cities = this.table.data.board[action.space].set) {
    const { session, queue, view } = this.table;
    this.#builtIn = turnOf(view);
    if (!session.isUnderWay(action)) return void queue.add({ action });
    this.#kept.push({ cities, price: action.at_most });
    session.playback.skip();
  }

  /** Builds for the next kept tap once the last building is on show. If it cannot, the kept taps lapse. */
  follow() {
    const { session, queue } = this.table;
    if (session.underWay.length || session.isSending || !queue.isEmpty) return;
    const tap = this.#kept.shift();
    if (!tap) return;
    const site = this.hasBegun && this.sites.find(({ space }) => tap.cities.includes(space));
    if (site) queue.add({ action: { type: "build", space: site.space, at_most: tap.price } });
    else this.#kept = [];
  }
}

/** Karuba as it is shown, and the choice that this player is putting together. */

/** @import { Action } from "../shell/types.js" */
/** @import { Data, View } from "./types.js" */
import { redraw } from "../shell/screen.js";
import { sameAction } from "../shell/session.js";
import { BaseTable } from "../shell/table.js";

/** @typedef {{ action?: Action, explorer?: string, colour?: string, beach?: number, jungle?: number }} Draft */

/** @extends {BaseTable<Data, View>} */
export class Table extends BaseTable {
  /** For each seat, the cell that it filled in the round just shown. @type {Record<number, string>} */
  justLaid = {};
  /** The square of the island that the Tab key comes to. */
  cursor = "C3";
  /** The square under the mouse. @type {string | null} */
  hovered = null;
  /** @type {Draft} */
  #draft = {};
  #draftedAt = "";

  get own() {
    return this.view.private;
  }

  /** This player's. */
  get island() {
    return this.you === null ? null : this.view.islands[this.you];
  }

  /** Not yet confirmed. It lasts until its round or pick is over, whatever the others do meanwhile. */
  get draft() {
    const now = `${this.view.round} ${Object.keys(this.view.layout).length} ${this.shown.legal.length > 0}`;
    if (now !== this.#draftedAt) this.#draft = {};
    this.#draftedAt = now;
    return this.#draft;
  }

  set draft(draft) {
    this.#draft = draft;
    redraw();
  }

  /** What is drawn on the island as about to happen. */
  get intended() {
    return this.draft.explorer || this.draft.action ? this.draft.action : this.own?.choice;
  }

  /** The explorers that it would cut off for good. */
  get wouldCutOff() {
    return this.cutOffBy(this.intended);
  }

  /** @param {Action | null} [action] */
  cutOffBy(action) {
    return (action?.type === "place" && this.own?.cuts[action.cell]) || [];
  }

  /** Asked for twice it is confirmed, unless there is a warning to be read first. @param {Action} action */
  propose(action) {
    const again = this.draft.action && sameAction(this.draft.action, action);
    if (again && !this.wouldCutOff.length) this.confirm();
    else this.draft = { action, explorer: action.colour };
  }

  /** Picks an explorer up, or puts it down again. @param {string} colour */
  lift(colour) {
    this.draft = this.draft.explorer === colour ? {} : { explorer: colour };
  }

  /** The setup's pick so far. Its colour starts as the first that is free. */
  get pick() {
    const { colour = this.legal("pick")?.colour, beach, jungle } = this.draft;
    return { colour, beach, jungle };
  }

  /** What Confirm would send. */
  get ready() {
    const { pick } = this;
    if (pick.beach && pick.jungle) return this.legal("pick", pick);
    const { action } = this.draft;
    return action && this.legal(action.type, action);
  }

  async confirm() {
    const { ready, draft } = this;
    if (ready && (await this.session.act(ready)) && this.#draft === draft) {
      this.draft = {};
    }
  }
}

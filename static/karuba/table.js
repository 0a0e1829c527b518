/** Holds Karuba as it is shown, and the choice that this player is putting together. */

/** @import { Action } from "../shell/types.js" */
/** @import { Data, View } from "./types.js" */
import { BaseTable, redraw, sameAction } from "../shell/sdk.js";

/** @typedef {{ action?: Action, explorer?: string, colour?: string, beach?: number, jungle?: number }} Draft */

/** @extends {BaseTable<Data, View>} */
export class Table extends BaseTable {
  /** Maps each seat to the cell that it filled in the round just shown. @type {Record<number, string>} */
  justLaid = {};
  /** Names the square of the island that the Tab key comes to. */
  cursor = "C3";
  /** Names the square under the mouse. @type {string | null} */
  hovered = null;
  /** @type {Draft} */
  #draft = {};
  #draftedAt = "";

  get own() {
    return this.view.private;
  }

  /** Returns this player's island. */
  get island() {
    return this.you === null ? null : this.view.islands[this.you];
  }

  /**
   * Returns the choice that is not yet confirmed. It lasts until its round or pick is over, whatever the
   * others do.
   */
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

  /** Returns the action that is drawn on the island as about to happen. */
  get intended() {
    return this.draft.explorer || this.draft.action ? this.draft.action : this.own?.choice;
  }

  /** Returns the explorers that an action would cut off for good. */
  get wouldCutOff() {
    return this.cutOffBy(this.intended);
  }

  /** @param {Action | null} [action] */
  cutOffBy(action) {
    return (action?.type === "place" && this.own?.cuts[action.cell]) || [];
  }

  /**
   * Drafts an action. Proposing it twice confirms it, unless there is a warning to be read first.
   * @param {Action} action
   */
  propose(action) {
    const again = this.draft.action && sameAction(this.draft.action, action);
    if (again && !this.wouldCutOff.length) this.confirm();
    else this.draft = { action, explorer: action.colour };
  }

  /** Picks an explorer up, or puts it down again. @param {string} colour */
  lift(colour) {
    this.draft = this.draft.explorer === colour ? {} : { explorer: colour };
  }

  /** Returns the setup's pick so far. Its colour starts as the first that is free. */
  get pick() {
    const { colour = this.legal("pick")?.colour, beach, jungle } = this.draft;
    return { colour, beach, jungle };
  }

  /** Returns the action that Confirm would send. */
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

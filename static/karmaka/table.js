/** Karmaka as it is shown, and the card that this player has picked up. */

/** @import { Action } from "../shell/types.js" */
/** @import { Data, View } from "./types.js" */
import { redraw } from "../shell/screen.js";
import { BaseTable } from "../shell/table.js";

/** @typedef {{ id: string, card: string, action?: Action }} Candidate */

/** @extends {BaseTable<Data, View>} */
export class Table extends BaseTable {
  #selected = "";
  #putDown = "";

  get own() {
    return this.view.private;
  }

  /** The open question, if it is this player's. */
  get question() {
    return this.waitedOn && this.shown.legal.length ? this.view.question : null;
  }

  /** A rival's Hand stays up until it is put down, or the player goes on to another card. */
  get peeking() {
    const { question } = this.view;
    const glimpse = this.own?.glimpse;
    if (!glimpse?.cards.length || JSON.stringify(glimpse) === this.#putDown) return false;
    return question?.kind === "offer" || Boolean(question?.extra);
  }

  stopPeeking() {
    this.#putDown = JSON.stringify(this.own?.glimpse);
  }

  get hasTeams() {
    const teams = this.view.players.map(({ team }) => team);
    return new Set(teams).size < teams.length;
  }

  /** The Hand, each card with the action that would pick it. @returns {Candidate[]} */
  get hand() {
    const picking = this.question?.source === "hand";
    return (this.own?.hand ?? []).map((card, place, hand) => ({
      id: `hand ${card} ${place - hand.indexOf(card)}`,
      card,
      action: picking ? this.legal("pick_card", { card }) : undefined,
    }));
  }

  /** The cards to pick from, when they lie anywhere but in the Hand. @returns {Candidate[]} */
  get spread() {
    const { question, own } = this;
    if (question?.kind !== "card" || question.source === "hand") return [];
    const unordered =
      question.source === "lifted" ? own?.lifted : question.source === "shown" && own?.glimpse?.cards;
    const picks = unordered
      ? unordered.map((card) => this.legal("pick_card", { card }))
      : this.shown.legal.filter(({ type }) => type === "pick_card").reverse();
    return picks.flatMap((action, place) =>
      action ? { id: `${question.id} ${place}`, card: action.card, action } : [],
    );
  }

  get #candidates() {
    const { spread } = this;
    return spread.length ? spread : this.hand;
  }

  /** A card of the Hand stays picked up through the others' turns, to be read or to be played next. */
  get selected() {
    return this.#candidates.find(({ id }) => id === this.#selected);
  }

  /** Picks a card up, or puts it down again. @param {string} id */
  select(id) {
    this.#selected = id === this.#selected ? "" : id;
    redraw();
  }

  /** @param {number} by */
  selectNext(by) {
    const all = this.#candidates;
    const place = all.findIndex(({ id }) => id === this.#selected);
    this.#selected = all.at(place < 0 ? Math.min(by, 0) : (place + by) % all.length)?.id ?? "";
    redraw();
  }

  /** @param {Action} action */
  async answer(action) {
    this.stopPeeking();
    if (await this.session.act(action)) this.#selected = "";
  }
}

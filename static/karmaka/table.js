/** Holds Karmaka as it is shown, and the card that this player has picked up. */

/** @import { Action } from "../shell/types.js" */
/** @import { Data, Foreseen, Glimpse, View } from "./types.js" */
import { BaseTable, Preview, redraw, redrawNow } from "../shell/sdk.js";
import { Recap } from "./text/recap.js";

/** @typedef {{ id: string, card: string, action?: Action }} Candidate */

/** @extends {BaseTable<Data, View>} */
export class Table extends BaseTable {
  /**
   * Holds the card that is picked up, with the id of this player's question at the time.
   * @type {{ id: string, question?: number } | null}
   */
  #held = null;
  /** @type {Glimpse | null} */
  #peeked = null;
  #lastPeeked = "";
  #preview = new Preview(this.session);
  recap = new Recap(this);

  get own() {
    return this.view.private;
  }

  /** Returns the open question, if it is this player's. */
  get question() {
    return this.waitedOn && this.shown.legal.length ? this.view.question : null;
  }

  /**
   * Returns the rival's Hand that was peeked at. It stays up, even after the turn, until it is put down or
   * the player answers something.
   */
  get peeked() {
    const { question } = this.view;
    // A page that was loading or offline missed the event, and has only the view.
    const inView = (question?.kind === "offer" || question?.extra) && this.own?.glimpse;
    if (inView && JSON.stringify([inView.seat, inView.cards]) !== this.#lastPeeked) this.peek(inView);
    return this.#peeked;
  }

  /** @param {Glimpse} glimpse */
  peek(glimpse) {
    this.#peeked = glimpse.cards.length ? glimpse : null;
    this.#lastPeeked = JSON.stringify([glimpse.seat, glimpse.cards]);
  }

  stopPeeking() {
    this.#peeked = null;
  }

  get hasTeams() {
    const teams = this.view.players.map(({ team }) => team);
    return new Set(teams).size < teams.length;
  }

  /** Lists the Hand, each card with the action that would pick it. @returns {Candidate[]} */
  get hand() {
    const picking = this.question?.source === "hand";
    return (this.own?.hand ?? []).map((card, place, hand) => ({
      id: `hand ${card} ${place - hand.indexOf(card)}`,
      card,
      action: picking ? this.legal("pick_card", { card }) : undefined,
    }));
  }

  /** Lists the cards to pick from, when they lie anywhere but in the Hand. @returns {Candidate[]} */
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

  /**
   * Returns the card that is picked up. It is put down when its question is over. One that is picked up while
   * waiting stays only for the player's own turn.
   */
  get selected() {
    const [held, question] = [this.#held, this.question];
    if (held && question?.kind === "play") held.question ??= question.id;
    const found =
      held?.question === question?.id ? this.#candidates.find(({ id }) => id === held?.id) : undefined;
    if (!found) this.#held = null;
    return found;
  }

  /** Returns what the picked-up card's ability would do, once the engine has said. @returns {Foreseen | undefined} */
  get foreseen() {
    const card = this.question && this.selected?.card;
    const action = card && this.legal("play", { card, way: "ability" });
    const answer = action ? this.#preview.of(action) : null;
    return answer?.current ? answer.ability : undefined;
  }

  /** Says whether the dock has much to say, so that a short screen must make room for it. */
  get isCrowded() {
    const { news, isLong } = this.recap;
    return Boolean(this.selected) || this.question?.kind === "offer" || news.length > 0 || isLong;
  }

  /** Picks a card up, or puts it down again. @param {string} id */
  select(id) {
    this.#hold(id === this.selected?.id ? undefined : id);
  }

  /** @param {number} by */
  selectNext(by) {
    const [all, { selected }] = [this.#candidates, this];
    const place = all.findIndex(({ id }) => id === selected?.id);
    this.#hold(all.at(place < 0 ? Math.min(by, 0) : (place + by) % all.length)?.id);
    redrawNow();
    document
      .querySelector('.held[aria-pressed="true"]')
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {string | undefined} id */
  #hold(id) {
    this.#held = id ? { id, question: this.question?.id } : null;
    redraw();
  }

  /** @param {Action} action */
  answer(action) {
    this.stopPeeking();
    return this.session.act(action);
  }
}

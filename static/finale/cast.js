/** Gives every part of the finale its figures and its players, who always go by their names. */

/** @import { Figures } from "./types.js" */
import { Teller } from "../afterwards/story/teller.js";
import { t, tc } from "../shell/core/translate.js";

/** These are the story's inks, made light for a dark ground. */
const INKS = ["#ff8a70", "#ffd04d", "#5fdc9c", "#6fb8ff", "#c09cff", "#ff94cb", "#dde3ea", "#4fdbe6"];

/** @extends {Teller<unknown, unknown, Figures>} */
export class Cast extends Teller {
  /** A picture is sent to others, so nobody in it is "you". */
  get you() {
    return null;
  }

  get isSolo() {
    return this.ranking.length === 1;
  }

  get lastPoint() {
    return this.story.race.scores.length - 1;
  }

  /** @param {number} seat */
  colour(seat) {
    return INKS[this.ink(seat) % INKS.length];
  }

  headline() {
    if (this.isSolo) return t("{player}’s solo game", { player: this.who(0) });
    return this.winnerWords(this.result.winners);
  }

  /** Words what a seat ended with. The score of one who left would not explain their place. @param {number} seat */
  total(seat) {
    const { out, totals } = this.story.race;
    // Translators: Stands for the score of a player who resigned or went bankrupt. Keep it short.
    return out[seat] === null ? totals[seat] : tc("of the game", "Out");
  }
}

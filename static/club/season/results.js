/** Holds the chosen season's standings and one page of its games, and fetches them again when they change. */

/** @import { Json } from "../../shell/types.js" */
/** @import { PastGame, Summary } from "../types.js" */
import { showRefusal } from "../../shell/linking/open.js";
import { redraw } from "../../shell/ui/redraw.js";
import { redrawInPlace } from "../in-place.js";
import { call, club } from "../state.js";

const GAMES_TO_A_PAGE = 8;

/** Keeps the answer to one question until the club's version or the question changes. @template Answer */
class Fetched {
  /** @type {Answer | undefined} */
  answer;
  #asked = "";

  /** @param {() => string} path */
  constructor(path) {
    this.path = path;
  }

  async refresh() {
    const asked = `${club.version} ${this.path()}`;
    if (asked === this.#asked) return;
    this.#asked = asked;
    try {
      const answer = /** @type {Answer & Json} */ (await call("GET", this.path()));
      if (asked === this.#asked) redrawInPlace(() => (this.answer = answer));
    } catch (error) {
      this.#asked = "";
      throw error;
    }
  }
}

/** Is null for whichever season is open, and 0 for all. @type {number | null} */
let chosen = null;
/** Has, for each page that was turned, the number of its last game. @type {number[]} */
let turned = [];

export function chosenSeason() {
  return chosen ?? club.season;
}

/** @type {Fetched<Summary>} */
export const summary = new Fetched(() => `/standings?season=${chosenSeason()}`);
/** @type {Fetched<{ games: PastGame[], next: number | null }>} */
const past = new Fetched(
  () => `/games?season=${chosenSeason()}${turned.length ? `&before=${turned.at(-1)}` : ""}`,
);

export function refreshResults() {
  return Promise.all([summary.refresh(), past.refresh()]);
}

/** @param {number} season */
export function chooseSeason(season) {
  [chosen, turned] = [season === club.season ? null : season, []];
  redraw();
  refreshResults().catch(showRefusal);
}

/** @param {number[]} pages */
function turnTo(pages) {
  turned = pages;
  return past.refresh().catch(showRefusal);
}

/** Gives the games on this page, with the ways to the pages beside it where there are any. */
export function pageOfGames() {
  const all = past.answer?.games ?? [];
  const games = all.slice(0, GAMES_TO_A_PAGE);
  const last = games.at(-1)?.number ?? 0;
  const hasOlder = all.length > games.length || past.answer?.next;
  return {
    games,
    newer: turned.length ? () => turnTo(turned.slice(0, -1)) : null,
    older: hasOlder ? () => turnTo([...turned.filter((number) => number > last), last]) : null,
  };
}

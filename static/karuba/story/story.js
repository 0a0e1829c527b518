/** Tells the story of a game of Karuba. */

/** @import { Tale, Teller as AnyTeller } from "../../afterwards/sdk.js" */
/** @import { Data, View } from "../types.js" */
import { episode, greatest, leadWords, raceChart } from "../../afterwards/sdk.js";
import { h, listed, t, tc, tn } from "../../shell/sdk.js";
import { artifact, picture } from "../art.js";
import { islandPicture } from "../board/island.js";
import { winnings } from "../board/scores.js";
import { pointWords, stepWords } from "../text/amounts.js";
import { COLOUR, TEMPLE_AS_HEADING } from "../text/colours.js";
import { challengeWords } from "../text/sentences.js";

/**
 * @typedef {object} Story
 * @property {number[][]} scores
 * @property {number} lead_changes
 * @property {{ round: number, step: number } | null} decisive
 * @property {{ step: number, round: number, seat: number, colour: string, value: number, crystals: number }[]} arrivals
 * @property {{ placed: number, moved: number, passed: number, steps: number }[]} rounds
 * @typedef {AnyTeller<Data, View, Story>} Teller
 */

/** @param {Teller} teller @returns {Tale} */
export function tell(teller) {
  const { islands } = teller.view;
  return {
    opening: opening(teller),
    standing(seat) {
      const { score, resigned } = islands[seat];
      // Translators: How a player who gave up finished.
      return resigned ? tn("{count} point, resigned", "{count} points, resigned", score) : pointWords(score);
    },
    episodes: [race(teller), temples(teller), finishedIslands(teller)],
  };
}

/** @param {Teller} teller */
function opening(teller) {
  const { view, ranking } = teller;
  const home = ranking.filter((seat) =>
    teller.data.colours.every((colour) => view.islands[seat].artifacts[colour]),
  );
  const verdict = challengeWords(view, teller);
  const how = home.length
    ? t("{players} had all four explorers in their temples by round {round}.", {
        players: teller.several(home),
        round: view.round,
      })
    : t("The last tile came with explorers still in the jungle.");
  return [how, verdict && [" ", verdict], " ", finishWords(teller)];
}

/** @param {Teller} teller */
function finishWords(teller) {
  const { view, result } = teller;
  const [first, second] = teller.ranking;
  const score = result.scores[first];
  if (second === undefined) {
    // Translators: "It" is the score of a solo game.
    if (view.to_beat === null) return tn("It came to {count} point.", "It came to {count} points.", score);
    // Translators: "It" is the score of a solo game. {target} is the score that a friend's challenge set.
    return tn(
      "It came to {count} point, with {target} to beat.",
      "It came to {count} points, with {target} to beat.",
      score,
      { target: view.to_beat },
    );
  }
  if (result.winners.length > 1) {
    // Translators: A dead heat is a tie for first place.
    return tn("It was a dead heat, at {count} point.", "It was a dead heat, at {count} points.", score);
  }
  if (view.islands[second].resigned) return t("Everyone else had resigned.");
  const margin = score - result.scores[second];
  const values = { winner: teller.who(first), rival: teller.who(second), margin };
  return margin
    ? tn(
        "{winner} finished on {count} point, {margin} more than {rival}.",
        "{winner} finished on {count} points, {margin} more than {rival}.",
        score,
        values,
      )
    : tn(
        "{winner} finished on {count} point, level with {rival}, but with more tiles laid.",
        "{winner} finished on {count} points, level with {rival}, but with more tiles laid.",
        score,
        values,
      );
}

/** @param {Teller} teller */
function race(teller) {
  const { scores, lead_changes: changes, decisive } = teller.story;
  const [first, second] = teller.ranking;
  const opened = scores.findIndex((standing) => standing.some(Boolean));
  const turning = second !== undefined && decisive;
  const chart = raceChart(teller, {
    label: t("Points by round"),
    unit: tc("of a game", "Round"),
    standings: scores,
    show: String,
    lanes: 2,
    pins: turning ? [{ at: turning.round, seat: first }] : [],
  });
  const words =
    opened < 0
      ? t("Nobody ever scored.")
      : [
          t("The first points came in round {round}.", { round: opened }),
          " ",
          second !== undefined && leadWords(changes),
        ];
  const pinned =
    turning &&
    h(
      "li",
      h("b.pin", 1),
      h(
        "div",
        h("h3", t("The turning point"), " ", h("small", t("Round {round}", { round: turning.round }))),
        h("p", t("{player} went ahead, and was never caught.", { player: teller.who(first) })),
      ),
      // Translators: Fills "Watch {moment}".
      teller.watch(turning.step, t("the turning point")),
    );
  return episode(t("The score race"), words, chart, pinned && h("ol.turns", pinned));
}

/** @type {Record<string, (player: string) => string>} */
const ARRIVING = {
  // Translators: This and the next three fill "Watch {moment}": the player's arrival at that temple.
  blue: (player) => t("{player} reach the blue temple", { player }),
  brown: (player) => t("{player} reach the brown temple", { player }),
  purple: (player) => t("{player} reach the purple temple", { player }),
  yellow: (player) => t("{player} reach the yellow temple", { player }),
};

/** @param {number} round @param {number} crystals */
function arrivalWords(round, crystals) {
  // Translators: Beside a name: when that player reached a temple.
  if (!crystals) return t("round {round}", { round });
  // Translators: Beside a name: the player reached a temple together with a rival, and also got crystals.
  return tn(
    "round {round}, a tie: {count} crystal too",
    "round {round}, a tie: {count} crystals too",
    crystals,
    { round },
  );
}

/** @param {Teller} teller */
function temples(teller) {
  const { arrivals } = teller.story;
  const title = t("The race to the temples");
  if (!arrivals.length) return episode(title, t("No explorer ever reached a temple."));
  const cards = teller.data.colours.map((colour) => {
    const rows = arrivals
      .filter((arrival) => arrival.colour === colour)
      .map(({ step, round, seat, value, crystals }) =>
        h(
          "li",
          artifact(colour, value),
          h("span", " ", teller.who(seat), h("small", " ", arrivalWords(round, crystals))),
          teller.watch(step, ARRIVING[colour](teller.nameOf(seat))),
        ),
      );
    return h(
      "li",
      h("h3", picture(`temples/${colour}`), TEMPLE_AS_HEADING[colour]),
      rows.length ? h("ol", rows) : h("p.note", t("Nobody reached it.")),
    );
  });
  const [{ round }] = arrivals;
  const firsts = teller.several(arrivals.filter((each) => each.round === round).map(({ seat }) => seat));
  return episode(
    title,
    // Translators: {players} is one name or several.
    t("{players} reached a temple first, in round {round}.", { players: firsts, round }),
    h("ul.clippings.shrines", cards),
  );
}

/** @param {Story["rounds"][number]} done */
function doneWords({ placed, moved, passed, steps }) {
  const rounds = (/** @type {number} */ number) => tn("{count} round", "{count} rounds", number);
  const values = { steps: stepWords(steps), rounds: rounds(moved), idleRounds: rounds(passed) };
  if (!passed) {
    // Translators: What one player did. {steps} is such as "9 steps", and {rounds} such as "4 rounds".
    return tn(
      "Laid {count} tile and walked {steps} in {rounds}.",
      "Laid {count} tiles and walked {steps} in {rounds}.",
      placed,
      values,
    );
  }
  // Translators: What one player did. {steps} is such as "9 steps". {rounds} and {idleRounds} are such as
  // "4 rounds". To pass is to do nothing.
  return tn(
    "Laid {count} tile, walked {steps} in {rounds} and passed {idleRounds}.",
    "Laid {count} tiles, walked {steps} in {rounds} and passed {idleRounds}.",
    placed,
    values,
  );
}

/** @param {Teller} teller */
function finishedIslands(teller) {
  const { data, view, story, ranking } = teller;
  const cards = ranking.map((seat) => {
    const island = view.islands[seat];
    const colours = listed(island.cut_off.map((colour) => COLOUR[colour]));
    // Translators: Lists the colours of the explorers that had no way left to their temples.
    const stranded = island.cut_off.length > 0 && [" ", t("Cut off: {colours}.", { colours })];
    return h(
      "li",
      h("h3.abreast", teller.signed(seat), " ", h("span", pointWords(island.score))),
      islandPicture(data, view.layout, island),
      winnings(data, island),
      h("p.note", doneWords(story.rounds[seat]), stranded),
    );
  });
  const walker = greatest(ranking, (seat) => story.rounds[seat].steps) ?? 0;
  const { steps } = story.rounds[walker];
  const words = ranking.length > 1 && [
    t("Everyone had the same tiles, in the same order."),
    steps > 0 && [
      " ",
      tn(
        "Nobody walked further than {player}, with {count} step.",
        "Nobody walked further than {player}, with {count} steps.",
        steps,
        { player: teller.who(walker) },
      ),
    ],
  ];
  return episode(
    ranking.length > 1 ? t("The finished islands") : t("The finished island"),
    words,
    h("ol.clippings.isles", cards),
  );
}

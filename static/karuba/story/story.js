/** The story of a game of Karuba. */

/** @import { Tale, Teller as AnyTeller } from "../../afterwards/story/teller.js" */
/** @import { Data, View } from "../types.js" */
import { episode } from "../../afterwards/page.js";
import { raceChart } from "../../afterwards/story/race.js";
import { greatest, leadWords } from "../../afterwards/story/teller.js";
import { h, say, textOf } from "../../shell/dom.js";
import { count, listed } from "../../shell/wording.js";
import { artifact, picture } from "../art.js";
import { islandPicture } from "../island.js";
import { winnings } from "../scores.js";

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
    standing: (seat) => `${count(islands[seat].score, "point")}${islands[seat].resigned ? ", resigned" : ""}`,
    episodes: [race(teller), temples(teller), finishedIslands(teller)],
  };
}

/** @param {Teller} teller */
function opening(teller) {
  const { view, result, ranking } = teller;
  const [first, second] = ranking;
  const home = ranking.filter((seat) =>
    teller.data.colours.every((colour) => view.islands[seat].artifacts[colour]),
  );
  const ending = home.length
    ? say`${teller.several(home)} had all four explorers in their temples by round ${view.round}.`
    : "The last tile came with explorers still in the jungle.";
  const margin = result.scores[first] - result.scores[second];
  const score = count(result.scores[first], "point");
  if (second === undefined)
    return [ending, ` It came to ${score}${view.to_beat === null ? "" : `, with ${view.to_beat} to beat`}.`];
  if (result.winners.length > 1) return [ending, ` It was a dead heat, at ${score}.`];
  if (view.islands[second].resigned) return [ending, " Everyone else had resigned."];
  const gap = margin
    ? say`${margin} more than ${teller.who(second)}`
    : say`level with ${teller.who(second)}, but with more tiles laid`;
  return [ending, say` ${teller.who(first)} finished on ${score}, ${gap}.`];
}

/** @param {Teller} teller */
function race(teller) {
  const { scores, lead_changes: changes, decisive } = teller.story;
  const [first, second] = teller.ranking;
  const opened = scores.findIndex((standing) => standing.some(Boolean));
  const turning = second !== undefined && decisive;
  const chart = raceChart(teller, {
    label: "Points by round",
    unit: "Round",
    standings: scores,
    show: String,
    lanes: 2,
    pins: turning ? [{ at: turning.round, seat: first }] : [],
  });
  const words =
    opened < 0
      ? "Nobody ever scored."
      : [`The first points came in round ${opened}. `, second !== undefined && leadWords(changes)];
  const pinned =
    turning &&
    h(
      "li",
      h("b.pin", 1),
      h(
        "div",
        h("h3", "The turning point ", h("small", `Round ${turning.round}`)),
        h("p", say`${teller.who(first)} went ahead, and was never caught.`),
      ),
      teller.watch(turning.step, "the turning point"),
    );
  return episode("The score race", words, chart, pinned && h("ol.turns", pinned));
}

/** @param {Teller} teller */
function temples(teller) {
  const { arrivals } = teller.story;
  const title = "The race to the temples";
  if (!arrivals.length) return episode(title, "No explorer ever reached a temple.");
  const cards = teller.data.colours.map((colour) => {
    const rows = arrivals
      .filter((arrival) => arrival.colour === colour)
      .map(({ step, round, seat, value, crystals }) =>
        h(
          "li",
          artifact(colour, value),
          h(
            "span",
            " ",
            teller.who(seat),
            h("small", ` round ${round}`, crystals > 0 && `, a tie: ${count(crystals, "crystal")} too`),
          ),
          teller.watch(step, `${teller.nameOf(seat)} reach the ${colour} temple`),
        ),
      );
    return h(
      "li",
      h("h3", picture(`temples/${colour}`), `The ${colour} temple`),
      rows.length ? h("ol", rows) : h("p.note", "Nobody reached it."),
    );
  });
  const [{ round }] = arrivals;
  const firsts = teller.several(arrivals.filter((each) => each.round === round).map(({ seat }) => seat));
  return episode(
    title,
    say`${firsts} reached a temple first, in round ${round}.`,
    h("ul.clippings.shrines", cards),
  );
}

/** @param {Teller} teller */
function finishedIslands(teller) {
  const { data, view, story, ranking } = teller;
  const cards = ranking.map((seat) => {
    const island = view.islands[seat];
    const { placed, moved, passed, steps } = story.rounds[seat];
    const done = [
      `Laid ${count(placed, "tile")}`,
      `walked ${count(steps, "step")} in ${count(moved, "round")}`,
    ];
    if (passed) done.push(`passed ${count(passed, "round")}`);
    const stranded = island.cut_off.length > 0 && ` Cut off: ${textOf(listed(island.cut_off))}.`;
    return h(
      "li",
      h("h3.abreast", teller.signed(seat), " ", h("span", count(island.score, "point"))),
      islandPicture(data, view.layout, island),
      winnings(island),
      h("p.note", listed(done), ".", stranded),
    );
  });
  const walker = greatest(ranking, (seat) => story.rounds[seat].steps) ?? 0;
  const { steps } = story.rounds[walker];
  const words = ranking.length > 1 && [
    "Everyone had the same tiles, in the same order.",
    steps > 0 && say` Nobody walked further than ${teller.who(walker)}, with ${count(steps, "step")}.`,
  ];
  return episode(
    ranking.length > 1 ? "The finished islands" : "The finished island",
    words,
    h("ol.clippings.isles", cards),
  );
}

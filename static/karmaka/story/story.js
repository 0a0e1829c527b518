/** The story of a game of Karmaka. */

/** @import { Tale, Teller as AnyTeller } from "../../afterwards/story/teller.js" */
/** @import { Data, View } from "../types.js" */
import { bar } from "../../afterwards/charts.js";
import { episode } from "../../afterwards/page.js";
import { raceChart } from "../../afterwards/story/race.js";
import { greatest, times } from "../../afterwards/story/teller.js";
import { h, say } from "../../shell/dom.js";
import { count } from "../../shell/wording.js";
import { aCreature, cardWords, creature, fan } from "../cards.js";

/**
 * @typedef {object} Life
 * @property {number} step
 * @property {number} life
 * @property {number} rung
 * @property {number} score
 * @property {number} needed
 * @property {string[]} deeds
 * @property {"climbed" | "ring" | "unfinished"} end
 * @property {number} spent
 * @typedef {AnyTeller<Data, View, { rungs: number[][], lives: Life[][], aimed: number[][] }>} Teller
 */

/** @param {Teller} teller @returns {Tale} */
export function tell(teller) {
  const { data, view } = teller;
  return {
    opening: opening(teller),
    standing: (seat) =>
      `${data.ladder[view.players[seat].rung].name}${view.players[seat].resigned ? ", resigned" : ""}`,
    episodes: [climb(teller), lives(teller), karma(teller)],
  };
}

/** @param {Teller} teller */
function opening(teller) {
  const { data, view, story, ranking } = teller;
  const soul = ranking.find((seat) => view.players[seat].rung === data.ladder.length - 1);
  if (soul === undefined) return "Nobody reached Transcendence: the others resigned on the way.";
  const lived = story.lives[soul];
  const rival = ranking.find((seat) => !teller.won(seat));
  return [
    say`${teller.who(soul)} reached Transcendence in ${count(lived.length, "life", "lives")}`,
    rival !== undefined &&
      say`, while ${teller.who(rival)} was still ${aCreature(data, view.players[rival].rung)}`,
    ".",
  ];
}

/** @param {Teller} teller */
function climb(teller) {
  const { data, story } = teller;
  const first = story.rungs.findIndex((rungs) => rungs.some(Boolean));
  const early = teller.ranking.filter((seat) => story.rungs[first]?.[seat]);
  const chart = raceChart(teller, {
    label: "The Ladder, round by round",
    unit: "Round",
    standings: story.rungs,
    levels: data.ladder.map((_, rung) => rung),
    lanes: 5,
    show: (rung) => data.ladder[rung].name,
  });
  const words =
    first < 0 ? "Nobody ever climbed." : say`${teller.several(early)} climbed first, in round ${first}.`;
  return episode("The climb", [`Every soul began as ${aCreature(data, 0)}. `, words], chart);
}

/** @param {Teller} teller */
function lives(teller) {
  const { data, story, ranking } = teller;
  const all = ranking.flatMap((seat) => story.lives[seat].map((life) => ({ seat, ...life })));
  const most = Math.max(...all.flatMap(({ score, needed }) => [score, needed]));
  const best = greatest(
    all.filter(({ end }) => end !== "unfinished"),
    ({ score }) => score,
  );
  const souls = ranking.map((seat) =>
    h(
      "li",
      h("h3", teller.signed(seat), " ", h("small", count(story.lives[seat].length, "life", "lives"))),
      h(
        "ol.incarnations",
        story.lives[seat].map((life) => incarnation(teller, seat, life, most)),
      ),
    ),
  );
  return episode(
    "Life by life",
    best &&
      say`The finest life was ${teller.who(best.seat)}’s as ${aCreature(data, best.rung)}, with ${count(best.score, "point")}.`,
    h("p.note", "The bar is what a life’s Deeds scored. The notch is what it took to climb."),
    h("ol.clippings.biographies", souls),
  );
}

/** @param {Teller} teller @param {number} seat @param {Life} life @param {number} most */
function incarnation(teller, seat, { step, life, rung, score, needed, deeds, end, spent }, most) {
  const { data } = teller;
  const fate = {
    climbed: `${rung + 2 === data.ladder.length ? "Transcended" : "Climbed"}${spent ? `, with ${count(spent, "ring")}` : ""}`,
    ring: "Stayed, and gained a ring",
    unfinished: "Cut short by the end",
  };
  const laid = deeds.length
    ? `Deeds: ${deeds.map((kind) => cardWords(data, kind)).join("; ")}.`
    : "No Deeds.";
  return h(
    "li",
    { "data-end": end },
    creature(data, rung),
    h(
      "p.abreast",
      h("b", `${life}. ${data.ladder[rung].name}`),
      " ",
      h("span", h("b", score), `, needed ${needed}`),
    ),
    bar(score, most, { ink: teller.ink(seat), notch: needed }),
    h(
      "div.upshot",
      fan(data, deeds),
      h("p.note", h("span.unseen", laid, " "), fate[end]),
      teller.watch(step, `the end of ${teller.nameOf(seat)}’s life ${life}`),
    ),
  );
}

/** @param {Teller} teller */
function karma(teller) {
  const { story, ranking } = teller;
  const pairs = ranking.flatMap((seat) =>
    ranking
      .filter((target) => target !== seat)
      .map((target) => ({ seat, target, aimed: story.aimed[seat][target] })),
  );
  const feud = greatest(pairs, ({ aimed }) => aimed);
  if (!feud?.aimed) return episode("What goes around", "Nobody ever aimed a card at anybody.");
  const back = story.aimed[feud.target][feud.seat];
  const cards = ranking.map((seat) => {
    const rows = pairs
      .filter((pair) => pair.seat === seat)
      .map(({ target, aimed }) =>
        h("li", teller.signed(target), bar(aimed, feud.aimed, { ink: teller.ink(target) }), h("b", aimed)),
      );
    return h("li", h("h3", teller.who(seat), " ", h("small", "aimed cards at")), h("ul.gauges", rows));
  });
  return episode(
    "What goes around",
    say`${teller.who(feud.seat)} picked on ${teller.who(feud.target)} ${times(feud.aimed)}, and ${back ? `had it back ${times(back)}` : "never had it back"}.`,
    h("ul.clippings", cards),
  );
}

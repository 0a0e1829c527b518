/** Tells the story of a game of Karmaka. */

/** @import { Tale, Teller as AnyTeller } from "../../afterwards/sdk.js" */
/** @import { Data, View } from "../types.js" */
import { bar, episode, greatest, raceChart, times } from "../../afterwards/sdk.js";
import { h, t, tc, tn } from "../../shell/sdk.js";
import { creature, fan } from "../cards.js";
import { A_CREATURE, cardWords, wordsIn } from "../text/words.js";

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
    standing(seat) {
      const { rung, resigned } = view.players[seat];
      const { name } = data.ladder[rung];
      // Translators: How a player who gave up finished. {rung} is such as "Wolf".
      return resigned ? t("{rung}, resigned", { rung: name }) : name;
    },
    episodes: [climb(teller), lives(teller), karma(teller)],
  };
}

/** @param {Teller} teller */
function opening(teller) {
  const { data, view, story, ranking } = teller;
  const soul = ranking.find((seat) => view.players[seat].rung === data.ladder.length - 1);
  if (soul === undefined) return t("Nobody reached Transcendence: the others resigned on the way.");
  const [player, lived] = [teller.who(soul), story.lives[soul].length];
  const rival = ranking.find((seat) => !teller.won(seat));
  if (rival === undefined) {
    return tn(
      "{player} reached Transcendence in {count} life.",
      "{player} reached Transcendence in {count} lives.",
      lived,
      { player },
    );
  }
  return tn(
    "{player} reached Transcendence in {count} life, while {rival} was still {creature}.",
    "{player} reached Transcendence in {count} lives, while {rival} was still {creature}.",
    lived,
    { player, rival: teller.who(rival), creature: A_CREATURE[view.players[rival].rung] },
  );
}

/** @param {Teller} teller */
function climb(teller) {
  const { data, story } = teller;
  const first = story.rungs.findIndex((rungs) => rungs.some(Boolean));
  const early = teller.ranking.filter((seat) => story.rungs[first]?.[seat]);
  const chart = raceChart(teller, {
    label: t("The Ladder, round by round"),
    unit: tc("of a game", "Round"),
    standings: story.rungs,
    levels: data.ladder.map((_, rung) => rung),
    lanes: 5,
    show: (rung) => data.ladder[rung].name,
  });
  const words =
    first < 0
      ? t("Nobody ever climbed.")
      : t("{players} climbed first, in round {round}.", { players: teller.several(early), round: first });
  return episode(t("The climb"), [t("Every soul began as a Dung Beetle."), " ", words], chart);
}

/** @param {Teller} teller */
function lives(teller) {
  const { story, ranking } = teller;
  const all = ranking.flatMap((seat) => story.lives[seat].map((life) => ({ seat, ...life })));
  const most = Math.max(...all.flatMap(({ score, needed }) => [score, needed]));
  const best = greatest(
    all.filter(({ end }) => end !== "unfinished"),
    ({ score }) => score,
  );
  const souls = ranking.map((seat) =>
    h(
      "li",
      h(
        "h3",
        teller.signed(seat),
        " ",
        h("small", tn("{count} life", "{count} lives", story.lives[seat].length)),
      ),
      h(
        "ol.incarnations",
        story.lives[seat].map((life) => incarnation(teller, seat, life, most)),
      ),
    ),
  );
  return episode(
    t("Life by life"),
    best &&
      tn(
        "The finest life was {player}’s as {creature}, with {count} point.",
        "The finest life was {player}’s as {creature}, with {count} points.",
        best.score,
        { player: teller.who(best.seat), creature: A_CREATURE[best.rung] },
      ),
    h("p.note", t("The bar is what a life’s Deeds scored. The notch is what it took to climb.")),
    h("ol.clippings.biographies", souls),
  );
}

/** @param {boolean} toTheTop @param {number} spent */
function climbWords(toTheTop, spent) {
  // Translators: This and the next three say how a life ended. Any rings were spent to make up the score.
  if (!spent) return toTheTop ? t("Transcended") : t("Climbed");
  return toTheTop
    ? tn("Transcended, with {count} ring", "Transcended, with {count} rings", spent)
    : tn("Climbed, with {count} ring", "Climbed, with {count} rings", spent);
}

/** @param {Teller} teller @param {number} seat @param {Life} life @param {number} most */
function incarnation(teller, seat, { step, life, rung, score, needed, deeds, end, spent }, most) {
  const { data } = teller;
  const fate = {
    climbed: climbWords(rung + 2 === data.ladder.length, spent),
    // Translators: How a life ended: the player stayed on the same rung.
    ring: t("Stayed, and gained a ring"),
    // Translators: How a life ended: the game finished first.
    unfinished: t("Cut short by the end"),
  };
  // Each card's words have commas in them.
  const cards = deeds.map((kind) => cardWords(data, kind)).join("; ");
  const laid = deeds.length ? tc("Karmaka", "Deeds: {cards}.", { cards }) : tc("Karmaka", "No Deeds.");
  return h(
    "li",
    { "data-end": end },
    creature(rung),
    h(
      "p.abreast",
      h("b", `${life}. ${data.ladder[rung].name}`),
      " ",
      // Translators: A life's score, and the whole score that it took to climb.
      h("span", t("<b>{score}</b>, needed {needed}", { score, needed })),
    ),
    bar(score, most, { ink: teller.ink(seat), notch: needed }),
    h(
      "div.upshot",
      fan(data, deeds),
      h("p.note", h("span.unseen", laid, " "), fate[end]),
      teller.watch(
        step,
        // Translators: Fills "Watch {moment}". A player's lives are numbered from 1.
        t("the end of {player}’s life {number}", { player: teller.nameOf(seat), number: life }),
      ),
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
  // Translators: Half of the saying "What goes around comes around": your deeds come back to you.
  const title = t("What goes around");
  if (!feud?.aimed) return episode(title, t("Nobody ever aimed a card at anybody."));
  const back = story.aimed[feud.target][feud.seat];
  const cards = ranking.map((seat) => {
    const rows = pairs
      .filter((pair) => pair.seat === seat)
      .map(({ target, aimed }) =>
        h("li", teller.signed(target), bar(aimed, feud.aimed, { ink: teller.ink(target) }), h("b", aimed)),
      );
    // Translators: A heading. Below it are the other players, each with a number of cards.
    const heading = t("{player} aimed cards at", { player: teller.who(seat) });
    return h("li", h("h3", wordsIn("small", heading)), h("ul.gauges", rows));
  });
  const values = {
    player: teller.who(feud.seat),
    victim: teller.who(feud.target),
    often: times(feud.aimed),
    oftenBack: times(back),
  };
  // Translators: To pick on is to aim a card at. {often} and {oftenBack} are such as "twice" or "3 times".
  // {oftenBack} is how often {victim} did the same to {player}.
  const mutual = t("{player} picked on {victim} {often}, and had it back {oftenBack}.", values);
  // Translators: {often} is such as "twice" or "3 times". {victim} never aimed a card at {player}.
  const oneSided = t("{player} picked on {victim} {often}, and never had it back.", values);
  return episode(title, back ? mutual : oneSided, h("ul.clippings", cards));
}

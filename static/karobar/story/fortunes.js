/** Net worth by Quarter, with the turning points. */

/** @import { Child } from "../../shell/dom.js" */
/** @import { Teller, TurningPoint } from "./types.js" */
import { episode } from "../../afterwards/page.js";
import { raceChart } from "../../afterwards/story/race.js";
import { leadWords } from "../../afterwards/story/teller.js";
import { h, say } from "../../shell/dom.js";
import { rupees } from "../words.js";

/** @param {Teller} teller */
export function fortunes(teller) {
  const { worths, lead_changes: changes, turning_points: points } = teller.story;
  const chart = raceChart(teller, {
    label: "Net worth by Quarter",
    unit: "Quarter",
    standings: worths,
    show: rupees,
    pins: points.map(({ quarter, seat }) => ({ at: quarter, seat })),
    outAt: (seat) => points.find((point) => point.kind === "out" && point.seat === seat)?.quarter,
  });
  const told = points.map((point, index) => {
    const [title, words] = wordsFor(teller, point);
    const decisive = point.decisive && say` That put ${teller.who(teller.ranking[0])} ahead for good.`;
    return h(
      "li",
      h("b.pin", index + 1),
      h("div", h("h3", title, " ", h("small", `Quarter ${point.quarter}`)), h("p", words, decisive)),
      teller.watch(point.step, `turning point ${index + 1}`),
    );
  });
  return episode(
    "How the fortunes turned",
    [`Everyone began with ${rupees(worths[0][0])}. `, leadWords(changes), comeback(teller)],
    chart,
    told.length > 0 && h("ol.turns", told),
  );
}

/** @param {Teller} teller */
function comeback(teller) {
  const [first] = teller.ranking;
  const gaps = teller.story.worths.map((worths) => Math.max(...worths) - worths[first]);
  const most = Math.max(...gaps);
  return (
    most >= teller.story.worths[0][first] / 5 &&
    say` After Quarter ${gaps.indexOf(most)}, ${teller.who(first)} had been ${rupees(most)} behind.`
  );
}

/** @param {Teller} teller @param {TurningPoint} point @returns {[string, Child]} */
function wordsFor(teller, { kind, seat, event, rank, rent, circuit, earned }) {
  const { data, session } = teller;
  const who = teller.who(seat);
  if (kind === "circuit") {
    const { name } = data.circuits[circuit];
    return [
      "A Circuit comes together",
      say`${who} completed the ${name}, which went on to earn ${rupees(earned)}.`,
    ];
  }
  const words = session.table.describe(event)?.words;
  if (kind === "rent") return [rank ? "The next biggest rent" : "The biggest rent", words];
  if (kind === "deal") return ["A fortune changes hands", words];
  if (kind === "lead") return ["The lead changes hands", words];
  if (!rent) return ["Out of the game", words];
  const owed = say`${teller.who(event.creditors[0])} ${rupees(rent.amount)} rent for ${data.board[rent.space].name}`;
  return [
    "Out of the game",
    say`${who} could not pay ${owed}, and ${event.resigned ? "resigned" : "went bankrupt"}.`,
  ];
}

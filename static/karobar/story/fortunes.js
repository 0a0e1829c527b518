/** Charts net worth by Quarter, with the turning points. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Teller, TurningPoint } from "./types.js" */
import { episode, leadWords, raceChart } from "../../afterwards/sdk.js";
import { h, t } from "../../shell/sdk.js";
import { rupees } from "../text/words.js";

/** @param {Teller} teller */
export function fortunes(teller) {
  const { worths, lead_changes: changes, turning_points: points } = teller.story;
  const chart = raceChart(teller, {
    label: t("Net worth by Quarter"),
    unit: t("Quarter"),
    standings: worths,
    show: rupees,
    pins: points.map(({ quarter, seat }) => ({ at: quarter, seat })),
    outAt: (seat) => points.find((point) => point.kind === "out" && point.seat === seat)?.quarter,
  });
  const told = points.map((point, index) => {
    const [title, words] = wordsFor(teller, point);
    const decisive = point.decisive && [
      " ",
      // Translators: "That" is the turning point that has just been told. "For good" is until the end.
      t("That put {player} ahead for good.", { player: teller.who(teller.ranking[0]) }),
    ];
    return h(
      "li",
      h("b.pin", index + 1),
      h(
        "div",
        h("h3", title, " ", h("small", t("Quarter {number}", { number: point.quarter }))),
        h("p", words, decisive),
      ),
      // Translators: Goes into "Watch {moment}".
      teller.watch(point.step, t("turning point {number}", { number: index + 1 })),
    );
  });
  return episode(
    // Translators: The title of a chart of each player's wealth through the game.
    t("How the fortunes turned"),
    [
      t("Everyone began with {amount}.", { amount: rupees(worths[0][0]) }),
      " ",
      leadWords(changes),
      comeback(teller),
    ],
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
    most >= teller.story.worths[0][first] / 5 && [
      " ",
      // Translators: The player is the one who won in the end.
      t("After Quarter {number}, {player} had been {amount} behind.", {
        number: gaps.indexOf(most),
        player: teller.who(first),
        amount: rupees(most),
      }),
    ]
  );
}

/** @param {Teller} teller @param {TurningPoint} point @returns {[string, Child]} */
function wordsFor(teller, { kind, seat, event, rank, rent, circuit, earned }) {
  const { data, session } = teller;
  const player = teller.who(seat);
  if (kind === "circuit") {
    const { name } = data.circuits[circuit];
    return [
      t("A Circuit comes together"),
      t("{player} completed the {circuit}, which went on to earn {rent}.", {
        player,
        circuit: name,
        rent: rupees(earned),
      }),
    ];
  }
  const words = session.table.describe(event)?.words;
  if (kind === "rent") return [rank ? t("The next biggest rent") : t("The biggest rent"), words];
  if (kind === "deal") return [t("A fortune changes hands"), words];
  if (kind === "lead") return [t("The lead changes hands"), words];
  // Translators: The heading over a player's bankruptcy.
  const out = t("Out of the game");
  if (!rent) return [out, words];
  const debt = {
    payer: player,
    payee: teller.who(event.creditors[0]),
    amount: rupees(rent.amount),
    place: data.board[rent.space].name,
  };
  return [
    out,
    event.resigned
      ? t("{payer} could not pay {payee} {amount} rent for {place}, and resigned.", debt)
      : t("{payer} could not pay {payee} {amount} rent for {place}, and went bankrupt.", debt),
  ];
}

/** Draws the awards, for the story and the finale. */

/** @import { Child } from "../shell/core/dom.js" */
/** @import { Teller } from "./story/teller.js" */
import { h } from "../shell/core/dom.js";

/** @typedef {{ seat: number, title: string, text: string }} Award */

const PLEATS = 18;
const FRILL = Array.from({ length: PLEATS * 2 }, (_, index) => {
  const [angle, reach] = [(index * Math.PI) / PLEATS, index % 2 ? 42 : 49];
  return [50 + reach * Math.sin(angle), 50 - reach * Math.cos(angle)].map((each) => each.toFixed(1));
}).join(" ");

/** Draws a prize rosette around something, such as a piece. @param {Child} centre */
export function rosette(centre) {
  return h(
    "span.rosette",
    h(
      "svg",
      { viewBox: "0 0 100 124", "aria-hidden": true },
      h("path.tails", { d: "M26 70 10 114l17-4 11 14 12-40 12 40 11-14 17 4-16-44Z" }),
      h("polygon.frill", { points: FRILL }),
      h("circle", { cx: 50, cy: 50, r: 35 }),
    ),
    centre,
  );
}

/** @param {Teller} teller @param {Award} award */
export function awardCard(teller, { seat, title, text }) {
  return [
    rosette(teller.piece(seat)),
    h("div", h("p.holder", teller.who(seat)), h("p.honour", title), h("p.feat", text)),
  ];
}

/** @param {Teller} teller @param {Award[]} awards By seat. */
export function awardList(teller, awards) {
  return h(
    "ul.awards",
    teller.ranking.map((seat) => h("li.award", awardCard(teller, awards[seat]))),
  );
}

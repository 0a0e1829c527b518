/** The manual's pictures, made of the same things as the table. */

/** @import { GameInfo } from "../shell/types.js" */
/** @import { Data, Outcome } from "./types.js" */
import { icon, pieceImage } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { terminal, till } from "./board/card-machine.js";
import { dice } from "./board/dice.js";
import { tileFace } from "./board/tile.js";
import { inCircuit } from "./cards/art.js";
import { bell } from "./cards/bell.js";
import { deedCard } from "./cards/deed-card.js";
import { envelope } from "./cards/envelopes.js";
import { frontPage } from "./cards/gazette.js";
import { rupees } from "./words.js";

const [MARRAKESH, KYOTO, JAIPUR, PARIS, SINGAPORE] = [8, 9, 18, 27, 32];

/** @param {GameInfo} info */
export const pieces = (info) =>
  h(
    "div.figure-pieces",
    info.pieces.map(({ id }) => pieceImage(info.id, id)),
  );

export function netWorth() {
  const terms = [
    ["", "user", "Cash"],
    ["+", "deed", "Deeds"],
    ["+", "tower", "Buildings"],
    ["−", "bank", "Loan"],
  ];
  return [
    bell(),
    h(
      "div.figure-sum",
      terms.map(([sign, symbol, words]) => [sign && h("b", sign), h("span", icon(symbol), words)]),
    ),
  ];
}

/** @param {Data} data @param {number} space @param {Parameters<typeof tileFace>[2]} [state] @param {object} [look] */
function tile(data, space, state, look) {
  return h(
    "div.tile.figure-tile",
    { class: { ...inCircuit(data.board[space]), ...look } },
    tileFace(data, space, state),
  );
}

/** @param {Data} data @param {number[]} spaces */
export const tiles = (data, spaces) =>
  h(
    "div.figure-tiles",
    spaces.map((space) => tile(data, space)),
  );

/** @param {Data} data */
export function nudge(data) {
  /** @type {Outcome[]} */
  const outcomes = [
    { space: MARRAKESH - 1, kind: "dispatch", amount: 0 },
    { space: MARRAKESH, kind: "rent", amount: data.board[MARRAKESH].rents[2] },
    { space: KYOTO, kind: "for_sale", amount: data.board[KYOTO].price },
  ];
  const labels = ["Nudge to 6", "Keep 7", "Nudge to 8"];
  const landings = outcomes.map((outcome, index) =>
    h("div", tile(data, outcome.space, { outcome }), labels[index]),
  );
  return [dice([3, 4]), h("div.figure-tiles", landings)];
}

export function envelopes() {
  const bids = [
    ["elephant", "Pass", "Sent it"],
    ["camel", rupees(150), "Second"],
    ["kettle", rupees(200), "Wins"],
  ];
  const each = bids.map(([piece, bid, words]) =>
    h("li", { class: { [`of-${piece}`]: true, won: words === "Wins" } }, envelope(bid), words),
  );
  return h("ul.envelopes.figure-envelopes", each);
}

/** @param {Data} data */
export function deeds(data) {
  const built = data.circuits[data.board[JAIPUR].circuit ?? ""].cities.map((space, index) => {
    const buildings = index ? 2 : 1;
    const deed = {
      owner: 0,
      mortgaged: false,
      buildings,
      worth: 0,
      rung: 0,
      rent: data.board[space].rents[buildings + 1],
      passages: {},
    };
    return tile(data, space, { deed }, { owned: true, south: true, "of-kettle": true });
  });
  return [deedCard(data, JAIPUR), h("div.figure-tiles", built)];
}

/** @param {Data} data */
export const gazette = (data) =>
  h("div.figure-gazette", frontPage("festival-season", data.headlines["festival-season"], "Quarter 3"));

/** @param {number} amount */
export const machine = (amount) =>
  h(
    "div.figure-machine",
    terminal({ caption: "", sum: rupees(amount), livery: { "of-bank": true }, phase: "approved" }),
    till(),
  );

/** @param {Data} data */
export function deal(data) {
  const passage = h("div", tile(data, PARIS), "Free Passage");
  return h(
    "div.figure-tiles.figure-deal",
    h("div", tile(data, SINGAPORE), "The deed"),
    icon("swap"),
    passage,
    h("div", till(), "Cash"),
  );
}

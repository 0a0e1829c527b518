/** Draws the manual's pictures with the table's own parts. */

/** @import { GameInfo } from "../../shell/types.js" */
/** @import { Data, Outcome } from "../types.js" */
import { h, icon, pieceImage, t, tc } from "../../shell/sdk.js";
import { terminal, till } from "../board/card-machine.js";
import { dice } from "../board/dice.js";
import { tileFace } from "../board/tile.js";
import { inCircuit } from "../cards/art.js";
import { bell } from "../cards/bell.js";
import { deedCard } from "../cards/deed-card.js";
import { envelope } from "../cards/envelopes.js";
import { frontPage } from "../cards/gazette.js";
import { rupees } from "../text/words.js";

const [MARRAKESH, KYOTO, JAIPUR, PARIS, SINGAPORE] = [8, 9, 18, 27, 32];

/** @param {GameInfo} info */
export const pieces = (info) =>
  h(
    "div.figure-pieces",
    info.pieces.map(({ id }) => pieceImage(info.id, id)),
  );

export function netWorth() {
  const terms = [
    ["", "user", t("Cash")],
    ["+", "deed", tc("property", "Deeds")],
    ["+", "tower", t("Buildings")],
    ["−", "bank", t("Loan")],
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
  const labels = [
    // Translators: Spend a Nudge, to move {number} spaces. It is under a small tile, so keep it short.
    t("Nudge to {number}", { number: 6 }),
    // Translators: Move the {number} spaces that were rolled. It is under a small tile, so keep it short.
    t("Keep {number}", { number: 7 }),
    t("Nudge to {number}", { number: 8 }),
  ];
  const landings = outcomes.map((outcome, index) =>
    h("div", tile(data, outcome.space, { outcome }), h("bdi", labels[index])),
  );
  return [dice([3, 4]), h("div.figure-tiles", { dir: "ltr" }, landings)];
}

export function envelopes() {
  const bids = [
    {
      piece: "elephant",
      // Translators: Written on a slip in place of a bid. Keep it very short.
      bid: tc("no bid", "Pass"),
      // Translators: Under the envelope of the player who sent the deed to auction. Keep it short.
      words: t("Sent it"),
    },
    // Translators: Under the envelope with the second highest bid. Keep it short.
    { piece: "camel", bid: rupees(150), words: tc("bid", "Second") },
    // Translators: Under the envelope with the highest bid. Keep it short.
    { piece: "kettle", bid: rupees(200), words: tc("bid", "Wins"), won: true },
  ];
  const each = bids.map(({ piece, bid, words, won }) =>
    h("li", { class: { [`of-${piece}`]: true, won } }, envelope(bid), words),
  );
  return h("ul.envelopes.figure-envelopes", each);
}

/** @param {Data} data */
export function lot(data) {
  const cities = data.board[JAIPUR].set.map((space) => {
    if (space === JAIPUR) return tile(data, space, { isLot: true }, { south: true, "next-lot": true });
    const [rent] = data.board[space].rents;
    const deed = { owner: 0, mortgaged: false, buildings: 0, worth: 0, rung: 0, rent, passages: {} };
    return tile(data, space, { deed }, { owned: true, south: true, "of-kettle": true });
  });
  return h("div.figure-tiles", cities);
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
  h(
    "div.figure-gazette",
    frontPage("festival-season", data.headlines["festival-season"], t("Quarter {number}", { number: 3 })),
  );

/** @param {number} amount */
export const machine = (amount) =>
  h(
    "div.figure-machine",
    terminal({ caption: "", sum: rupees(amount), livery: { "of-bank": true }, phase: "approved" }),
    till(),
  );

/** @param {Data} data */
export function deal(data) {
  const passage = h("div", tile(data, PARIS), t("Free Passage"));
  return h(
    "div.figure-tiles.figure-deal",
    h("div", tile(data, SINGAPORE), tc("property", "The deed")),
    icon("swap"),
    passage,
    h("div", till(), t("Cash")),
  );
}

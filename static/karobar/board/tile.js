/** Draws one space, as it is printed and with what has happened to it. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Table } from "../table.js" */
/** @import { Data, Deed, Outcome } from "../types.js" */
import { h, icon, isolate, listed, t, textOf } from "../../shell/sdk.js";
import { buildingIcon, inCircuit, spaceArt } from "../cards/art.js";
import { openDeed } from "../sheets/deed.js";
import { BUILDINGS, outcomeWords, rentWords, rupees, shortName, signedRupees } from "../text/words.js";
import { seatsOn } from "./pieces.js";

/** @typedef {{ deed?: Deed, mark?: Child, outcome?: Outcome, isLot?: boolean }} TileState */

/** The face is terse, and shrinks on a phone, so a screen reader is given a sentence in its place. */
const UNSPOKEN = { "aria-hidden": true };

/** @param {Data} data @param {number} number */
function printedSum({ board, amounts }, number) {
  const { kind, price } = board[number];
  if (kind === "meridian") return signedRupees("+", amounts.passing_meridian);
  // Translators: Very short, printed on the space Customs Duty.
  if (kind === "duty") return t("Pay {amount}", { amount: rupees(amounts.customs_duty) });
  return price > 0 && rupees(price);
}

/** @param {Data} data @param {number} number @param {TileState} [state] */
export function tileFace(data, number, { deed, mark, outcome, isLot } = {}) {
  const space = data.board[number];
  const building = deed?.buildings && h("span.building", buildingIcon(deed.buildings));
  const foot = deed
    ? [
        deed.mortgaged ? icon("lock") : h("i.seal"),
        h("span", deed.mortgaged ? t("no rent") : rentWords(data, number, deed)),
      ]
    : isLot
      ? [
          icon("envelope"),
          // Translators: Very short, on the deed that will be auctioned as the next Quarter opens.
          h("span", t("Lot")),
        ]
      : h("span", printedSum(data, number));
  return [
    space.circuit && h("span.band", building || null),
    h("span.label", UNSPOKEN, shortName(data, number)),
    spaceArt(space),
    h("span.foot", UNSPOKEN, foot),
    mark && h("span.mark", UNSPOKEN, mark),
    outcome && h("span.outcome", { ...UNSPOKEN, class: { [outcome.kind]: true } }, outcomeWords(outcome)),
  ];
}

/** @param {Table} table @param {number} number @param {TileState} state */
function spoken(table, number, { deed, mark, outcome, isLot }) {
  const { name, price } = table.data.board[number];
  const here = seatsOn(table, number).map((seat) => table.nameOf(seat));
  const sale = isLot
    ? t("the next Quarter’s Lot")
    : price > 0 && t("for sale at {price}", { price: rupees(price) });
  const facts = [
    name,
    deed ? t("owned by {player}", { player: table.nameOf(deed.owner) }) : sale,
    // Translators: One of the facts that a screen reader gives about a space.
    deed?.mortgaged && t("mortgaged"),
    // Translators: One of the facts that a screen reader gives about a space. "Rent" is a noun.
    deed && !deed.mortgaged && t("rent {rent}", { rent: rentWords(table.data, number, deed) }),
    deed && BUILDINGS[deed.buildings - 1],
    // Translators: {mark} is what the Headline does to a space, such as "×2".
    mark && t("Headline: {mark}", { mark }),
    // Translators: Your piece may stop on this space. {outcome} is a few words, such as "pay ₹72".
    outcome && t("a possible landing: {outcome}", { outcome: outcomeWords(outcome) }),
    // Translators: Names those whose pieces are on a space.
    here.length > 0 && t("here: {players}", { players: listed(here, "comma") }),
  ];
  return textOf(listed(facts.filter(Boolean), "comma"));
}

/** @param {Table} table @param {number} number @param {{ class: object, style: object, tabindex: number }} props */
export function tile(table, number, props) {
  const { data, view } = table;
  const deed = view.deeds[number];
  const headline = table.headline();
  const mark = headline?.spaces.includes(number) ? markWords(headline) : null;
  const outcome = view.question?.outcomes?.find((/** @type {Outcome} */ each) => each.space === number);
  const state = { deed, mark, outcome, isLot: view.lot === number };
  const look = {
    ...inCircuit(data.board[number]),
    ...(deed && table.livery(deed.owner)),
    owned: deed,
    "next-lot": state.isLot,
    mortgaged: deed?.mortgaged,
    lit: outcome || view.question?.space === number,
  };
  return h(
    "button.tile",
    {
      ...props,
      type: "button",
      key: number,
      class: { ...look, ...props.class },
      "data-space": number,
      onclick: () => openDeed(table, number),
    },
    tileFace(data, number, state),
    h("span.unseen", spoken(table, number, state)),
  );
}

/** @param {{ touches: string | null, mark: string | null }} headline */
function markWords({ touches, mark }) {
  // Translators: Very short, on an airport that the Ash Cloud has closed.
  if (touches === "flights") return h("span", t("Ash"));
  // Translators: A very short label on an airport, before a factor such as "×2".
  const label = touches === "fares" && h("span", t("Fare"), " ");
  return mark && [label, h("span", isolate(mark))];
}

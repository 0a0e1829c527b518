/** One space, as it is printed and with what has happened to it. */

/** @import { Table } from "../table.js" */
/** @import { Data, Deed, Outcome } from "../types.js" */
import { icon } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { inCircuit, spaceArt } from "../cards/art.js";
import { openDeed } from "../sheets/deed.js";
import { BUILDINGS, outcomeWords, rupees } from "../words.js";
import { seatsOn } from "./pieces.js";

/** @typedef {{ deed?: Deed, mark?: string | null, outcome?: Outcome }} TileState */

/** The face is terse, and shrinks on a phone, so a screen reader is given a sentence in its place. */
const UNSPOKEN = { "aria-hidden": true };

/** What the deed now charges. @param {Data} data @param {number} number @param {Deed} deed */
export function rentWords(data, number, deed) {
  return data.board[number].kind === "utility" ? `${deed.rent} × dice` : rupees(deed.rent);
}

/** @param {Data} data @param {number} number */
function printedSum({ board, amounts }, number) {
  const { kind, price } = board[number];
  /** @type {Record<string, string>} */
  const sums = {
    meridian: `+ ${rupees(amounts.passing_meridian)}`,
    duty: `Pay ${rupees(amounts.customs_duty)}`,
  };
  return price ? rupees(price) : sums[kind];
}

/** @param {Data} data @param {number} number @param {TileState} [state] */
export function tileFace(data, number, { deed, mark, outcome } = {}) {
  const space = data.board[number];
  const building = deed?.buildings && h("span.building", icon(BUILDINGS[deed.buildings - 1].toLowerCase()));
  const foot = deed
    ? [
        deed.mortgaged ? icon("lock") : h("i.seal"),
        h("span", deed.mortgaged ? "no rent" : rentWords(data, number, deed)),
      ]
    : h("span", printedSum(data, number));
  return [
    space.circuit && h("span.band", building || null),
    h("span.label", UNSPOKEN, space.name.replace(/ Field$/, "")),
    spaceArt(space),
    h("span.foot", UNSPOKEN, foot),
    mark &&
      h(
        "span.mark",
        UNSPOKEN,
        mark.split(/(?<= )/).map((word) => h("span", word)),
      ),
    outcome && h("span.outcome", { ...UNSPOKEN, class: { [outcome.kind]: true } }, outcomeWords(outcome)),
  ];
}

/** @param {Table} table @param {number} number @param {TileState} state */
function spoken(table, number, { deed, mark, outcome }) {
  const { name, price } = table.data.board[number];
  const here = seatsOn(table, number).map((seat) => table.nameOf(seat));
  return [
    name,
    deed ? `owned by ${table.nameOf(deed.owner)}` : price > 0 && `for sale at ${rupees(price)}`,
    deed && (deed.mortgaged ? "mortgaged" : `rent ${rentWords(table.data, number, deed)}`),
    deed && BUILDINGS[deed.buildings - 1],
    mark && `Headline: ${mark}`,
    outcome && `a possible landing: ${outcomeWords(outcome)}`,
    here.length > 0 && `here: ${here.join(", ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {Table} table @param {number} number @param {{ class: object, style: object, tabindex: number }} props */
export function tile(table, number, props) {
  const { data, view } = table;
  const deed = view.deeds[number];
  const headline = table.headline();
  const mark = headline?.spaces.includes(number) ? markWords(headline) : null;
  const outcome = view.question?.outcomes?.find((/** @type {Outcome} */ each) => each.space === number);
  const look = {
    ...inCircuit(data.board[number]),
    ...(deed && table.livery(deed.owner)),
    owned: deed,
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
    tileFace(data, number, { deed, mark, outcome }),
    h("span.unseen", spoken(table, number, { deed, mark, outcome })),
  );
}

/** @param {{ touches: string | null, mark: string | null }} headline */
function markWords({ touches, mark }) {
  if (touches === "flights") return "Ash";
  return touches === "fares" ? `Fare ${mark}` : mark;
}

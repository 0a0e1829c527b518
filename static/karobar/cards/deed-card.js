/** Draws the printed cards: a deed, the card for any other space, and a Dispatch. */

/** @import { Data, Deed } from "../types.js" */
import { h, t, tc } from "../../shell/sdk.js";
import { BUILDINGS, rentWords, rupees, spaceWords } from "../text/words.js";
import { buildingIcon, inCircuit, spaceArt, storyArt } from "./art.js";

/** @type {Record<string, string[]>} */
export const RUNGS = {
  // Translators: A noun, on a deed: what the city charges with no buildings.
  city: [t("Rent"), t("Whole Circuit"), ...BUILDINGS],
  airport: [
    t("One airport"),
    t("Two airports"),
    t("Three airports"),
    // Translators: All four airports.
    t("All four"),
  ],
  utility: [t("One utility"), t("Both utilities")],
};

/**
 * Names a deed's set, as in "Festival Cities", t("Airports") or t("Utilities").
 * @param {Data} data @param {number} number
 */
export function setName({ board, circuits }, number) {
  const { circuit, kind } = board[number];
  return circuit ? circuits[circuit].name : kind === "airport" ? t("Airports") : t("Utilities");
}

/** @param {Data} data @param {number} number @param {Deed} [deed] */
export function deedCard(data, number, deed) {
  const space = data.board[number];
  const head = h(
    "div.band",
    h("p.title", space.price > 0 && h("small", setName(data, number)), h("b", space.name)),
  );
  if (!space.price) {
    const words = h("p.words", spaceWords(data, space.kind));
    return h("div.deed-card.paper", { class: inCircuit(space) }, head, spaceArt(space), words);
  }
  const ladder = RUNGS[space.kind].map((label, rung) =>
    h(
      "div",
      { class: { now: deed?.rung === rung && !deed.mortgaged } },
      h("dt", space.kind === "city" && rung > 1 && buildingIcon(rung - 1), label),
      h("dd", rentWords(data, number, { rent: space.rents[rung] })),
    ),
  );
  /** @param {string} label @param {number} amount */
  const small = (label, amount) => h("span", label, " ", h("b", rupees(amount)));
  return h(
    "div.deed-card.paper",
    { class: inCircuit(space) },
    head,
    spaceArt(space),
    h("dl.ladder", ladder),
    h(
      "p.prices",
      small(t("Price"), space.price),
      // Translators: A short label on a deed, before the cost of one building.
      space.circuit && small(tc("price", "Building"), data.circuits[space.circuit].building_cost),
      // Translators: A short label on a deed, before what the bank pays for mortgaging it.
      small(tc("price", "Mortgage"), space.mortgage),
    ),
    deed?.mortgaged && h("p.stamp", t("Mortgaged")),
  );
}

/** @param {Data} data @param {string} id */
export function dispatchCard(data, id) {
  const { title, text } = data.dispatches[id];
  return h(
    "div.dispatch-card.paper",
    { key: id },
    storyArt(id),
    // Translators: The name of the chance cards, and of the spaces where one is drawn.
    h("p", h("small", t("Dispatch")), h("b", title), text),
  );
}

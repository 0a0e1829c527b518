/** The printed cards: a deed, the card for any other space, and a Dispatch. */

/** @import { Data, Deed } from "../types.js" */
import { icon } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { BUILDINGS, rupees, spaceWords } from "../words.js";
import { inCircuit, spaceArt, storyArt } from "./art.js";

/** @type {Record<string, string[]>} */
const RUNGS = {
  city: ["Rent", "Whole Circuit", ...BUILDINGS],
  airport: ["One airport", "Two airports", "Three airports", "All four"],
  utility: ["One utility", "Both utilities"],
};

/** "Festival Cities", "Airports" or "Utilities". @param {Data} data @param {number} number */
export function setName({ board, circuits }, number) {
  const { circuit, kind } = board[number];
  return circuit ? circuits[circuit].name : kind === "airport" ? "Airports" : "Utilities";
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
      h("dt", BUILDINGS.includes(label) && icon(label.toLowerCase()), label),
      h("dd", space.kind === "utility" ? `${space.rents[rung]} × dice` : rupees(space.rents[rung])),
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
      small("Price", space.price),
      space.circuit && small("Building", data.circuits[space.circuit].building_cost),
      small("Mortgage", space.mortgage),
    ),
    deed?.mortgaged && h("p.stamp", "Mortgaged"),
  );
}

/** @param {Data} data @param {string} id */
export function dispatchCard(data, id) {
  const { title, text } = data.dispatches[id];
  return h(
    "div.dispatch-card.paper",
    { key: id },
    storyArt(id),
    h("p", h("small", "Dispatch"), h("b", title), text),
  );
}

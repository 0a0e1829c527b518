/** Draws Karuba's pictures. */

/** @import { Data } from "./types.js" */
import { h, pictureAddress } from "../shell/sdk.js";

/** @param {string} name A file in art/, without its ending. @param {object} [props] */
export function picture(name, props) {
  return h("img", { src: pictureAddress(`karuba/art/${name}`), alt: "", draggable: "false", ...props });
}

/**
 * Draws a tile with its number, and the treasure printed on it unless that is drawn apart.
 * @param {Data} data @param {number} number
 */
export function tile({ tiles }, number, withTreasure = true) {
  const { exits, treasure } = tiles[number];
  return h(
    "span.tile",
    picture(`tiles/${exits}`),
    h("b", { "aria-hidden": true }, number),
    withTreasure && treasure && h("span.treasure", picture(treasure)),
  );
}

/** @param {string} colour @param {number} value */
export function artifact(colour, value) {
  return h("span.artifact", picture(`artifacts/${colour}`), h("b", value));
}

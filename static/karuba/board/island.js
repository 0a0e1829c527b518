/** Draws one island as 8 × 7 squares, the 6 × 5 cells inside a rim of spots. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Data, Island, Layout, Spot } from "../types.js" */
import { h, icon } from "../../shell/sdk.js";
import { artifact, picture, tile } from "../art.js";

/** @typedef {{ x: number, y: number }} Square */

/** @type {Record<string, [number, number]>} */
const OUTWARD = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** @param {string} cell @returns {Square} */
export function cellSquare(cell) {
  return { x: cell.charCodeAt(0) - "A".charCodeAt(0) + 1, y: Number(cell[1]) };
}

/** @param {Spot} spot @returns {Square} */
export function spotSquare({ cell, side }) {
  const { x, y } = cellSquare(cell);
  return { x: x + OUTWARD[side][0], y: y + OUTWARD[side][1] };
}

/**
 * Returns the square of a cell, or of this colour's `beach` or `temple`.
 * @param {Data} data @param {Layout[string]} pair @param {string} place
 */
export function placeSquare(data, pair, place) {
  if (place === "beach") return spotSquare(data.beach[pair.beach ?? 0]);
  return place === "temple" ? spotSquare(data.jungle[pair.jungle ?? 0]) : cellSquare(place);
}

/** @param {string} selector @param {Square} square @param {object} props @param {Child[]} children */
export function onSquare(selector, { x, y }, props, ...children) {
  return h(`${selector}.square`, { ...props, style: { "--x": x, "--y": y } }, ...children);
}

/**
 * @typedef {object} Extras
 * @property {Record<string, number[]>} [stacks] For an island large enough to name its cells, and what each temple would pay.
 * @property {string} [justLaid]
 * @property {string[]} [doomed] Explorers to mark as cut off, besides those that are.
 * @property {string} [lifted]
 * @property {Child} [under] Drawn on the tiles, beneath the pieces.
 */

/** @param {Data} data @param {Layout} layout @param {Island} island @param {Extras} [extras] */
export function islandPicture(data, layout, island, { stacks, justLaid, doomed = [], lifted, under } = {}) {
  const tiles = Object.entries(island.tiles).map(([cell, number]) =>
    onSquare(
      "span.laid",
      cellSquare(cell),
      { key: cell, class: { fresh: cell === justLaid } },
      tile(data, number, false),
    ),
  );
  const treasure = Object.entries(island.treasure).map(([cell, kind]) =>
    onSquare("span.lying", cellSquare(cell), { key: cell }, h("span.treasure", picture(kind))),
  );
  const pairs = Object.entries(layout).map(([colour, pair]) => {
    const place = island.explorers[colour];
    const cutOff = island.cut_off.includes(colour) || doomed.includes(colour);
    const cross = cutOff && h("span.cross", icon("close"));
    const won = island.artifacts[colour];
    const prize = won ?? stacks?.[colour][0];
    return [
      pair.jungle &&
        onSquare(
          "span.temple",
          placeSquare(data, pair, "temple"),
          { key: `${colour} temple`, class: { won }, "data-colour": colour },
          picture(`temples/${colour}`),
          cross || (stacks && prize && artifact(colour, prize)),
        ),
      pair.beach &&
        onSquare(
          "span.explorer",
          placeSquare(data, pair, place),
          {
            key: colour,
            class: { arrived: place === "temple", lifted: colour === lifted },
            "data-colour": colour,
          },
          picture(`explorers/${colour}`),
          cross,
        ),
    ];
  });
  return h(
    "span.island",
    { "aria-hidden": true },
    picture("island"),
    stacks && data.cells.map((cell) => onSquare("span.bearing", cellSquare(cell), {}, h("span", cell))),
    tiles,
    treasure,
    under,
    pairs.flat(),
  );
}

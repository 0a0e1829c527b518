/** Tells Karuba in five pictures. */

/** @import { Chapter } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { t } from "../shell/sdk.js";
import { artifact, picture, tile } from "./art.js";
import { captioned, example } from "./manual.js";
import { pointWords, stepWords } from "./text/amounts.js";

const PATH = { A2: 13, B2: 14, C2: 24, C1: 17 };

/** @param {Data} data @returns {Chapter[]} */
export function pages(data) {
  return [
    {
      title: t("The goal"),
      picture: example(data, { tiles: PATH }, { blue: "B2" }),
      body: t("Lead each <b>explorer</b> to the <b>temple</b> of its colour, before your rivals do."),
    },
    {
      title: t("A round"),
      picture: [example(data, { tiles: { A2: PATH.A2, B2: PATH.B2 } }), captioned(tile(data, PATH.C2), "")],
      body: t("Everyone gets the <b>same tile</b>, and lays it on their own island. Tiles cannot be turned."),
    },
    {
      title: t("Lay it, or walk"),
      picture: [1, 5, 7].map((number) => captioned(tile(data, number), stepWords(data.tiles[number].steps))),
      body: t("To <b>walk</b> an explorer, give up the tile. You get one step for each of its exits."),
    },
    {
      title: t("Treasure and temples"),
      picture: [
        captioned(picture("crystal"), pointWords(data.points.crystal)),
        captioned(picture("nugget"), pointWords(data.points.nugget)),
        captioned(artifact("blue", data.stacks[4][0]), pointWords(data.stacks[4][0])),
      ],
      body: t("<b>Stop</b> on treasure to take it. The first to reach a temple scores the most."),
    },
    {
      title: t("The end"),
      picture: data.colours.map((colour) =>
        captioned([picture(`temples/${colour}`), picture(`explorers/${colour}`)], ""),
      ),
      body: t(
        "The game ends with the last tile, or when someone has four explorers home. The most points win.",
      ),
    },
  ];
}

/** Explains how to play. Every number comes from the engine's data. */

/** @import { Chapter, GameInfo } from "../shell/types.js" */
/** @import { Data, Island } from "./types.js" */
import { grid, h, keysChapter, list, listed, p, t, tc, textOf } from "../shell/sdk.js";
import { artifact, picture, tile } from "./art.js";
import { islandPicture } from "./board/island.js";
import { pointWords, stackWords, stepWords } from "./text/amounts.js";
import { COLOUR, EXPLORER_AS_OBJECT } from "./text/colours.js";

const LAYOUT = {
  blue: { beach: 20, jungle: 30 },
  brown: { beach: 70, jungle: 80 },
  purple: { beach: 40, jungle: 60 },
  yellow: { beach: 100, jungle: 10 },
};

/** @param {Data} data @param {Partial<Island>} changes @param {Record<string, string>} [walked] */
export function example(data, changes, walked = {}) {
  const explorers = { ...Object.fromEntries(data.colours.map((colour) => [colour, "beach"])), ...walked };
  const bare = {
    tiles: {},
    treasure: {},
    artifacts: {},
    collected: { crystal: 0, nugget: 0 },
    score: 0,
    cut_off: [],
    resigned: false,
  };
  return h("div.figure-island", islandPicture(data, LAYOUT, { ...bare, explorers, ...changes }));
}

/** @param {import("../shell/sdk.js").Child} thing @param {string} caption */
export const captioned = (thing, caption) => h("div.figure-thing", thing, caption);

/** @param {GameInfo} info @returns {Chapter[]} */
export function chapters(info) {
  const data = /** @type {Data} */ (info.data);
  const rounds = Object.keys(data.tiles).length;
  const [crystal, nugget] = [data.points.crystal, data.points.nugget].map(pointWords);
  const stackRows = (/** @type {string[]} */ seats) =>
    grid(
      [t("Players"), t("A temple pays, in order of arrival")],
      seats.map((number) => [number, stackWords(data.stacks[number])]),
    );
  const ours = Object.keys(data.stacks).filter((seats) => !data.box_seats.includes(Number(seats)));
  const explorers = textOf(
    listed(
      data.colours.map((colour) => EXPLORER_AS_OBJECT[colour]),
      "comma",
    ),
  );
  return [
    {
      title: t("The same tile for everyone"),
      picture: data.colours.map((colour) =>
        captioned([picture(`explorers/${colour}`), picture(`temples/${colour}`)], COLOUR[colour]),
      ),
      body: [
        p(
          t(
            "Everyone has a copy of the same island, with the same four explorers and temples, and gets the same tiles in the same order. Only what you do with them differs. Nobody waits for a turn: you all choose at once.",
          ),
        ),
        p(info.credit),
      ],
    },
    {
      title: t("The goal"),
      picture: example(data, {
        tiles: { A2: 13, B2: 14, C2: 24, C1: 17 },
        treasure: { A2: "crystal", B2: "nugget" },
      }),
      body: p(
        t(
          "Lay jungle paths from each <b>explorer</b> on the beach to the <b>temple</b> of its colour, and walk them there before your rivals do. The earlier you arrive, the more the temple pays. Treasure on the way adds to your score, and the highest score wins.",
        ),
      ),
    },
    {
      title: t("A round"),
      picture: [1, 5, 7].map((number) => captioned(tile(data, number), stepWords(data.tiles[number].steps))),
      body: [
        p(
          t(
            "One of the {number} tiles is turned up, and each player secretly picks one thing to do with it:",
            { number: rounds },
          ),
        ),
        list(
          // Translators: This and the next two are a list of what a player may do with the tile.
          t("<b>Lay it</b> on the island, or"),
          t("throw it away and <b>walk</b> one explorer, or"),
          t("<b>pass</b>."),
        ),
        p(
          t(
            "You can take your choice back until the last player has chosen. Then all the islands play at once. The tray shows which tiles are still to come, though not in what order.",
          ),
        ),
      ],
    },
    {
      title: t("Laying a tile"),
      picture: example(data, { tiles: { A2: 17, B5: 35, B4: 21, C4: 1 }, cut_off: ["blue"] }),
      body: [
        p(
          t(
            "Tap any empty cell, or drag the tile there, and confirm. A tile is never turned, and never moves again. It need not touch another, and its paths need not match.",
          ),
        ),
        p(
          t(
            "So a careless tile can <b>cut an explorer off</b> for good, as blue is here. The table warns you before you confirm one that would.",
          ),
        ),
      ],
    },
    {
      title: t("Walking"),
      picture: example(
        data,
        { tiles: { A2: 1, B2: 7, C2: 24, C1: 17, B3: 18, B4: 35, B5: 36 } },
        { blue: "A2", brown: "B2" },
      ),
      body: [
        p(
          t(
            "Tap an explorer, and every place that it can reach lights up. It may take as many steps as the tile has path ends, or fewer. Leaving the beach is a step, and so is entering the temple.",
          ),
        ),
        p(t("Explorers cannot pass each other or share a cell. Here brown stands in blue’s way.")),
      ],
    },
    {
      title: t("Treasure and temples"),
      picture: [
        captioned(picture("crystal"), crystal),
        captioned(picture("nugget"), nugget),
        captioned(artifact("purple", data.stacks[2][0]), t("an artifact")),
      ],
      body: [
        p(
          // Translators: {crystal} and {nugget} are such as "2 points".
          t(
            "Some tiles bring a crystal, worth {crystal}, or a gold nugget, worth {nugget}. An explorer picks it up only by <b>stopping</b> on it.",
            { crystal, nugget },
          ),
        ),
        p(
          t(
            "An explorer that enters its own temple wins the top artifact there. Players who arrive in the same round all score the top value.",
          ),
        ),
        stackRows(data.box_seats.map(String)),
      ],
    },
    {
      title: t("The end"),
      picture: data.colours.map((colour, index) => captioned(artifact(colour, data.stacks[4][index]), "")),
      body: p(
        t(
          "The game ends after the round in which someone’s last explorer reaches its temple, or after all {number} tiles. Add up artifacts and treasure. A tie goes to whoever laid more tiles.",
          { number: rounds },
        ),
      ),
    },
    {
      // Translators: Rules that the published game lacks.
      title: t("Our own additions"),
      picture: h(
        "div.figure-badges",
        info.pieces.map(({ id }) => picture(`pieces/${id}`)),
      ),
      body: [
        p(
          // Translators: {players} is a number of players.
          t(
            "These are not in the published game. Play <b>solo</b> for your best score, or with up to {players}. After any game you can play the same island and tiles again, or send them to a friend as a <b>challenge</b>.",
            { players: info.seats.max },
          ),
        ),
        stackRows(ours),
      ],
    },
    keysChapter([
      [["←", "↑", "↓", "→"], t("Move around your island")],
      [["Enter"], t("Tap that square; a second time, confirm")],
      // Translators: What the keys 1 to 4 do. {explorers} lists four, from the context "explorer as object".
      [["1", "2", "3", "4"], t("Pick up {explorers}", { explorers })],
      [["C"], t("Confirm")],
      [["X"], t("Cancel, or take your choice back")],
      [["P"], tc("do nothing this turn", "Pass")],
    ]),
  ];
}

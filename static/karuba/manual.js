/** How to play. Every number comes from the engine's data. */

/** @import { Chapter, GameInfo } from "../shell/types.js" */
/** @import { Data, Island } from "./types.js" */
import { h, say } from "../shell/dom.js";
import { b, grid, keysChapter, list, p } from "../shell/prose.js";
import { count } from "../shell/wording.js";
import { artifact, picture, tile } from "./art.js";
import { islandPicture } from "./island.js";

const LAYOUT = {
  blue: { beach: 20, jungle: 30 },
  brown: { beach: 70, jungle: 80 },
  purple: { beach: 40, jungle: 60 },
  yellow: { beach: 100, jungle: 10 },
};

/** @param {Data} data @param {Partial<Island>} changes @param {Record<string, string>} [walked] */
function example(data, changes, walked = {}) {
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

/** @param {import("../shell/dom.js").Child} thing @param {string} caption */
const captioned = (thing, caption) => h("div.figure-thing", thing, caption);

/** @param {GameInfo} info @returns {Chapter[]} */
export function chapters(info) {
  const data = /** @type {Data} */ (info.data);
  const rounds = Object.keys(data.tiles).length;
  const [crystal, nugget] = [data.points.crystal, data.points.nugget].map((points) => count(points, "point"));
  const stackRows = (/** @type {string[]} */ seats) =>
    grid(
      ["Players", "A temple pays, in order of arrival"],
      seats.map((number) => [number, data.stacks[number].join(", ")]),
    );
  const ours = Object.keys(data.stacks).filter((seats) => !data.box_seats.includes(Number(seats)));
  return [
    {
      title: "The same tile for everyone",
      picture: data.colours.map((colour) =>
        captioned([picture(`explorers/${colour}`), picture(`temples/${colour}`)], colour),
      ),
      body: [
        p(
          "Everyone has a copy of the same island, with the same four explorers and temples, and gets the same tiles in the same order. Only what you do with them differs. Nobody waits for a turn: you all choose at once.",
        ),
        p(info.credit),
      ],
    },
    {
      title: "The goal",
      picture: example(data, {
        tiles: { A2: 13, B2: 14, C2: 24, C1: 17 },
        treasure: { A2: "crystal", B2: "nugget" },
      }),
      body: p(
        say`Lay jungle paths from each ${b("explorer")} on the beach to the ${b("temple")} of its colour, and walk them there before your rivals do. The earlier you arrive, the more the temple pays. Treasure on the way adds to your score, and the highest score wins.`,
      ),
    },
    {
      title: "A round",
      picture: [1, 5, 7].map((number) => captioned(tile(data, number), `${data.tiles[number].steps} steps`)),
      body: [
        p(`One of the ${rounds} tiles is turned up, and each player secretly picks one thing to do with it:`),
        list(
          say`${b("Lay it")} on the island, or`,
          say`throw it away and ${b("walk")} one explorer, or`,
          say`${b("pass")}.`,
        ),
        p(
          "You can take your choice back until the last player has chosen. Then all the islands play at once. The tray shows which tiles are still to come, though not in what order.",
        ),
      ],
    },
    {
      title: "Laying a tile",
      picture: example(data, { tiles: { A2: 17, B5: 35, B4: 21, C4: 1 }, cut_off: ["blue"] }),
      body: [
        p(
          "Tap any empty cell, or drag the tile there, and confirm. A tile is never turned, and never moves again. It need not touch another, and its paths need not match.",
        ),
        p(
          say`So a careless tile can ${b("cut an explorer off")} for good, as blue is here. The table warns you before you confirm one that would.`,
        ),
      ],
    },
    {
      title: "Walking",
      picture: example(
        data,
        { tiles: { A2: 1, B2: 7, C2: 24, C1: 17, B3: 18, B4: 35, B5: 36 } },
        { blue: "A2", brown: "B2" },
      ),
      body: [
        p(
          "Tap an explorer, and every place that it can reach lights up. It may take as many steps as the tile has path ends, or fewer. Leaving the beach is a step, and so is entering the temple.",
        ),
        p("Explorers cannot pass each other or share a cell. Here brown stands in blue’s way."),
      ],
    },
    {
      title: "Treasure and temples",
      picture: [
        captioned(picture("crystal"), crystal),
        captioned(picture("nugget"), nugget),
        captioned(artifact("purple", data.stacks[2][0]), "an artifact"),
      ],
      body: [
        p(
          say`Some tiles bring a crystal, worth ${crystal}, or a gold nugget, worth ${nugget}. An explorer picks it up only by ${b("stopping")} on it.`,
        ),
        p(
          "An explorer that enters its own temple wins the top artifact there. Players who arrive in the same round all score the top value.",
        ),
        stackRows(data.box_seats.map(String)),
      ],
    },
    {
      title: "The end",
      picture: data.colours.map((colour, index) => captioned(artifact(colour, data.stacks[4][index]), "")),
      body: p(
        `The game ends after the round in which someone’s last explorer reaches its temple, or after all ${rounds} tiles. Add up artifacts and treasure. A tie goes to whoever laid more tiles.`,
      ),
    },
    {
      title: "Our own additions",
      picture: h(
        "div.figure-badges",
        info.pieces.map(({ id }) => picture(`pieces/${id}`)),
      ),
      body: [
        p(
          say`These are not in the published game. Play ${b("solo")} for your best score, or with up to ${info.seats.max}. After any game you can play the same island and tiles again, or send them to a friend as a ${b("challenge")}.`,
        ),
        stackRows(ours),
      ],
    },
    keysChapter([
      [["←", "↑", "↓", "→"], "Move around your island"],
      [["Enter"], "Tap that square; a second time, confirm"],
      [["1", "2", "3", "4"], `Pick up ${data.colours.join(", ")}`],
      [["C"], "Confirm"],
      [["X"], "Cancel, or take your choice back"],
      [["P"], "Pass"],
    ]),
  ];
}

// boardgame.io with the toy game: in memory, or on PostgreSQL if DATABASE_URL is set.

import { createRequire } from "node:module";
import { claim, isCell, MOVES, newCells, SEATS } from "./toy.js";

// Its entry points are folders, which `import` cannot load.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server, SocketIO } = require("boardgame.io/server");

const deltaState = process.env.DELTA_STATE === "on";

const toy = {
  name: "toy",
  disableUndo: true,
  deltaState,
  setup: () => ({
    // Its patches take time by the square of an array's length, so they are given an object.
    cells: deltaState ? { ...newCells() } : newCells(),
    scores: Array(SEATS).fill(0),
    left: MOVES,
    secrets: Array.from({ length: SEATS }, (_, number) => ({ number })),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    claim: {
      client: false,
      move({ G, playerID }, cell) {
        if (!isCell(cell)) return INVALID_MOVE;
        claim(G, G.secrets[playerID], Number(playerID), cell);
      },
    },
  },
  endIf: ({ G }) => (G.left ? undefined : { scores: G.scores }),
  playerView: ({ G: { secrets, ...open }, playerID }) => ({ ...open, secret: secrets[playerID] }),
};

/** @param {string} url */
function postgres(url) {
  const { PostgresStore } = require("bgio-postgres");
  return new PostgresStore(url, { logging: false });
}

const server = Server({
  games: [toy],
  origins: [],
  db: process.env.DATABASE_URL ? postgres(process.env.DATABASE_URL) : undefined,
  transport: new SocketIO({ socketOpts: { transports: ["websocket"] } }),
});
// It hands `port` to Node's `listen` as it is, which is the only way to keep it to loopback.
await server.run({ port: { host: "127.0.0.1", port: Number(process.env.PORT) } });

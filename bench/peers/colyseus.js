// Colyseus with the toy game. It sends a patch after every move, in place of its usual one every 50 ms.

import { Room, Server } from "@colyseus/core";
import { StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { claim, isCell, MOVES, newCells, SEATS } from "./toy.js";

const Cell = schema({ id: "uint8", name: "string", owner: "int8", level: "uint16", value: "uint16" });
const Secret = schema({ number: { type: "uint16", view: true } });
const State = schema({ cells: [Cell], scores: ["uint32"], secrets: [Secret], turn: "uint8", left: "uint16" });

class Toy extends Room {
  maxClients = SEATS;

  onCreate() {
    this.patchRate = null;
    const state = new State({ turn: 0, left: MOVES });
    state.cells.push(...newCells().map((cell) => new Cell(cell)));
    for (let number = 0; number < SEATS; number++) {
      state.scores.push(0);
      state.secrets.push(new Secret({ number }));
    }
    this.state = state;
    this.onMessage("claim", (client, cell) => {
      const seat = client.userData;
      if (seat !== state.turn || !state.left || !isCell(cell)) return;
      claim(state, state.secrets[seat], seat, cell);
      state.turn = (seat + 1) % SEATS;
      this.broadcastPatch();
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    client.userData = this.clients.length - 1;
    client.view = new StateView();
    client.view.add(this.state.secrets[client.userData]);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("toy", Toy);
await server.listen(Number(process.env.PORT), "127.0.0.1");

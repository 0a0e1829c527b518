/** Draws a row of the players, from which to pick one. */

/** @import { Table } from "../table.js" */
import { choiceGroup, h, redraw } from "../../shell/sdk.js";

/** @param {Table} table @param {string} legend @param {number[]} seats @param {number} chosen @param {(seat: number) => void} choose */
export function playerPicker(table, legend, seats, chosen, choose) {
  const options = seats.map((seat) => ({
    value: String(seat),
    label: [table.piece(seat), h("small", table.who(seat))],
  }));
  const pick = (/** @type {string} */ seat) => {
    choose(Number(seat));
    redraw();
  };
  return choiceGroup(legend, options, String(chosen), pick, "players");
}

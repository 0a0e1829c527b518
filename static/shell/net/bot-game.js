/** Opens a game against bots, for the home page and for the end of a lesson. */

/** @import { Json } from "../types.js" */
import { request } from "./api.js";
import { takeSeat } from "./cookies.js";

/**
 * Gives the path that starts the game. It skips the lobby, so suggestions are switched on here: whoever
 * tries a game alone is likely to be new to it.
 * @param {Json} room What `POST /rooms` takes.
 */
export async function openBotGame(room) {
  const { code } = await takeSeat("/rooms", room);
  await request("PATCH", `/rooms/${code}`, { table: { suggestions: true } });
  return `/r/${code}#start`;
}

/** A player or a TV that is going over the last game is still at the table, and goes along to the next. */

/** @import { Json } from "../shell/types.js" */
import { address, request } from "../shell/api.js";
import { ask, code } from "./page.js";

const LOOK_AGAIN_MS = 2000;

/** One that comes after the next game was opened is left to look. @param {boolean} tv */
async function awaitsNextGame(tv) {
  if (tv) return !(await ask("?as=spectator")).next;
  const { tables } = await request("GET", "/tables");
  return tables.some((/** @type {Json} */ table) => table.code === code && !table.next);
}

export async function keepCompany(tv = false) {
  if (!(await awaitsNextGame(tv).catch(() => false))) return;
  const look = async () => {
    // To the server, each of these requests says that the player is here.
    const room = document.hidden ? null : await ask(tv ? "?as=spectator" : "").catch(() => null);
    if (room?.next) location.assign(address(`/r/${room.next}${tv ? "/tv" : ""}`));
    else setTimeout(look, LOOK_AGAIN_MS);
  };
  look();
}

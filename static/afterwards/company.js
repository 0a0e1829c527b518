/** A player who is reading about the last game is still at the table, and goes along to the next. */

/** @import { Json } from "../shell/types.js" */
import { address, request } from "../shell/api.js";
import { ask, code } from "./page.js";

const LOOK_AGAIN_MS = 2000;

export async function keepCompany() {
  const { tables = [] } = await request("GET", "/tables").catch(() => /** @type {Json} */ ({}));
  if (!tables.some((/** @type {Json} */ table) => table.code === code && !table.next)) return;
  const look = async () => {
    // To the server, each of these requests says that the player is here.
    const room = document.hidden ? null : await ask("").catch(() => null);
    if (room?.next) location.assign(address(`/r/${room.next}`));
    else setTimeout(look, LOOK_AGAIN_MS);
  };
  look();
}

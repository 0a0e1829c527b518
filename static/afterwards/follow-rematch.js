/** Keeps someone who is looking back over a game in its room, and takes them along to the rematch. */

import { inThisLanguage } from "../shell/device/language-choice.js";
import { preferences } from "../shell/device/preferences.js";
/** @import { Json, Message } from "../shell/types.js" */
import { address, request } from "../shell/net/api.js";
import { Connection } from "../shell/net/connection.js";
import { applyPatch } from "../shell/net/patch.js";
import { code } from "./page.js";

/**
 * Says whether this is a player, seated or benched, or a spectator from the table, and not someone who was
 * sent the story.
 */
async function isOfTheTable() {
  if (document.referrer.endsWith(`/r/${code}`)) return true;
  const { tables } = await request("GET", "/tables");
  return tables.some((/** @type {Json} */ table) => table.code === code);
}

/** Goes to the rematch when it opens. The socket that listens for it also tells the host whom to deal in. */
export async function followRematch(tv = false) {
  if (!(tv || (await isOfTheTable().catch(() => false)))) return;
  /** @type {Json} */
  let room = {};
  /** Stays false for a page that opened after the rematch did, which is not taken along. */
  let wasHere = false;

  /** @param {Message} message */
  const heard = (message) => {
    if (message.type === "snapshot") room = message;
    else if (message.type !== "update") return;
    else if (message.seq === room.seq + 1) applyPatch(room, message.patch);
    else connection.send({ type: "sync" });
    if (room.next || document.hidden) connection.close();
    if (room.next && wasHere) location.assign(inThisLanguage(address(`/r/${room.next}${tv ? "/tv" : ""}`)));
    wasHere = !room.next;
  };
  const hello = () => (tv ? { as: "spectator", tv } : { name: preferences.name || null });
  const connection = new Connection(code, hello, heard);
  // A page that is left behind in another tab is nobody at the table.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) connection.close();
    else if (!room.next) connection.reopen();
  });
  connection.open();
}

/** Takes a TV that followed a club to its table back to the club, once there is nothing more to see. */

/** @import { LiveSession } from "../live/live-session.js" */
/** @import { ClubTable } from "./types.js" */
import { request } from "../net/api.js";
import { goTo, rememberShown } from "./visit.js";

const LOOK_MS = 5000;
/** A result stays for long enough to show the finale. */
const PATIENCE_MS = { result: 90_000, resultWithLobbyOpen: 50_000, emptyLobby: 120_000, unlisted: 10_000 };

/**
 * Says how long the TV should stay at the room as it now is.
 * @param {LiveSession} session @param {ClubTable[] | undefined} tables Are unknown once the link is replaced.
 */
function patienceFor({ code, latest, presence, playback }, tables) {
  if (latest.next || (latest.result && playback.playing)) return Infinity;
  if (latest.result) {
    const isAwaited = tables?.some(({ live, status }) => live && status === "lobby");
    return isAwaited ? PATIENCE_MS.resultWithLobbyOpen : PATIENCE_MS.result;
  }
  if (tables && !tables.some((table) => table.code === code && table.live)) return PATIENCE_MS.unlisted;
  const isAttended = latest.seats.some(({ bot, player }) => !bot && presence.online.includes(player));
  return latest.status === "lobby" && !isAttended ? PATIENCE_MS.emptyLobby : Infinity;
}

/** @param {LiveSession} session @param {string} key */
export function returnToClub(session, key) {
  let wantedAt = Date.now();
  /** @type {ClubTable[] | undefined} */
  let tables;
  // Someone with a remote is still looking.
  addEventListener("keydown", () => (wantedAt = Date.now()));
  setInterval(async () => {
    const patience = session.connected ? patienceFor(session, tables) : Infinity;
    if (patience === Infinity) wantedAt = Date.now();
    if (Date.now() - wantedAt >= patience) return goTo(`/c/${key}/tv`);
    if (!session.connected || document.hidden) return;
    tables = (await request("GET", `/clubs/${key}`).catch(() => null))?.tables;
    const table = tables?.find(({ code }) => code === session.code);
    if (table) rememberShown(table);
  }, LOOK_MS);
}

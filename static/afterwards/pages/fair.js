/** /r/{code}/fair. */

/** @import { GameRecord, Sealed } from "../fair/audit.js" */
/** @import { GameEvent } from "../../shell/types.js" */
import { request } from "../../shell/api.js";
import { render } from "../../shell/dom.js";
import { preferences } from "../../shell/preferences.js";
import { mount } from "../../shell/screen.js";
import { keepCompany } from "../company.js";
import { after } from "../fair/after.js";
import { before } from "../fair/before.js";
import { ask, awaited, code, gameId, gamePart, screen } from "../page.js";

const LOOK_AGAIN_MS = 4000;

const info = await awaited("Fetching the seal…", request("GET", `/games/${gameId}`));
const about = `Fair play · ${info.title} · room ${code}`;
const kept = preferences.commitments[code];

if ("finished" in document.body.dataset) {
  const [record, { steps }, own] = await awaited(
    "Checking every draw…",
    Promise.all([ask("/record?as=spectator"), ask("/replay"), gamePart("chance")]),
  );
  const events = steps.flatMap((/** @type {{ events: GameEvent[] }} */ step) => step.events);
  const sameRules = String(record.rules_versions) === String(info.rules_version);
  const uses = sameRules ? (own?.uses(info, events, record.options) ?? {}) : null;
  mount(screen, after(about, /** @type {GameRecord} */ (record), uses, kept));
  keepCompany();
} else {
  let room = await awaited("Fetching the seal…", ask(""));
  while (room.status !== "finished") {
    render(screen, before(about, /** @type {Sealed & { status: string }} */ (room), kept));
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
    // What is on show stays true while the server cannot be reached.
    if (!document.hidden) room = await ask("").catch(() => room);
  }
  location.reload();
}

/** Starts the fair-play page, /r/{code}/fair. */

import { render } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { preferences } from "../../shell/device/preferences.js";
/** @import { GameRecord, Sealed } from "../fair/audit.js" */
/** @import { GameEvent } from "../../shell/types.js" */
import { request } from "../../shell/net/api.js";
import { mount } from "../../shell/ui/redraw.js";
import { after } from "../fair/after.js";
import { before } from "../fair/before.js";
import { followRematch } from "../follow-rematch.js";
import { ask, awaited, code, gameId, gamePart, screen } from "../page.js";

const LOOK_AGAIN_MS = 4000;
// Translators: The seal is what shows that a game's luck was fixed in advance.
const FETCHING = t("Fetching the seal…");

async function start() {
  const info = await awaited(FETCHING, request("GET", `/games/${gameId}`));
  const about = t("Fair play · {game} · room {code}", { game: String(info.title), code });
  const kept = preferences.commitments[code];

  if ("finished" in document.body.dataset) {
    followRematch();
    const [record, { steps }, own] = await awaited(
      // Translators: A draw is one random number, such as the roll of one die.
      t("Checking every draw…"),
      Promise.all([ask("/record?as=spectator"), ask("/replay"), gamePart("chance")]),
    );
    const events = steps.flatMap((/** @type {{ events: GameEvent[] }} */ step) => step.events);
    const sameRules = String(record.rules_versions) === String(info.rules_version);
    const uses = sameRules ? (own?.uses(info, events, record.options) ?? {}) : null;
    mount(screen, after(about, /** @type {GameRecord} */ (record), uses, kept));
  } else {
    let room = await awaited(FETCHING, ask(""));
    while (room.status !== "finished") {
      render(screen, before(about, /** @type {Sealed & { status: string }} */ (room), kept));
      await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
      // What is on show stays true while the server cannot be reached.
      if (!document.hidden) room = await ask("").catch(() => room);
    }
    location.reload();
  }
}

start();

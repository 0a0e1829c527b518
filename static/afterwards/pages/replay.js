/** Starts the replay page, /r/{code}/replay. */

import { t } from "../../shell/core/translate.js";
import { keepAwake } from "../../shell/room/attention.js";
import { loadGame } from "../../shell/table/load-game.js";
import { mount } from "../../shell/ui/redraw.js";
import { followRematch } from "../follow-rematch.js";
import { awaited, screen } from "../page.js";
import { fetchReplay, ReplaySession } from "../replay/session.js";
import { listen } from "../replay/transport.js";

const query = new URLSearchParams(location.search);

/** Reads a whole number from the link's query, or returns null. @param {string} key */
function number(key) {
  return /^\d+$/.test(query.get(key) ?? "") ? Number(query.get(key)) : null;
}

async function start() {
  const [{ info, game }, replay] = await awaited(
    t("Setting the table…"),
    Promise.all([loadGame(), fetchReplay(number("seat"))]),
  );
  const session = new ReplaySession(info, game, replay, number("step") ?? 0, query.has("tv"));

  document.documentElement.classList.toggle("tv", session.tv);
  if (session.tv) keepAwake();
  listen(session);
  mount(screen, () => [session.table.draw()]);
  if (query.has("play")) session.run(true);
}

// First, since the rematch may come while a long game loads.
followRematch(query.has("tv"));
start();

/** /r/{code}/replay. */

import { keepAwake } from "../../shell/attention.js";
import { loadGame } from "../../shell/games.js";
import { mount } from "../../shell/screen.js";
import { keepCompany } from "../company.js";
import { awaited, screen } from "../page.js";
import { fetchReplay, ReplaySession } from "../replay/session.js";
import { listen } from "../replay/transport.js";

const query = new URLSearchParams(location.search);

/** Null unless the link has a whole number there. @param {string} key */
function number(key) {
  return /^\d+$/.test(query.get(key) ?? "") ? Number(query.get(key)) : null;
}

const [{ info, game }, replay] = await awaited(
  "Setting the table…",
  Promise.all([loadGame(), fetchReplay(number("seat"))]),
);
const session = new ReplaySession(info, game, replay, number("step") ?? 0, query.has("tv"));

document.documentElement.classList.toggle("tv", session.tv);
if (session.tv) keepAwake();
listen(session);
mount(screen, () => [session.table.draw()]);
if (query.has("play")) session.run(true);
keepCompany(session.tv);

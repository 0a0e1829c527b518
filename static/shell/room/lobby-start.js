/** Draws the Start button, with what to know before it is pressed: the game's length, and who is still reading. */

/** @import { LiveSession } from "../live/live-session.js" */
import { h } from "../core/dom.js";
import { t, tn } from "../core/translate.js";
import { estimate } from "../days/estimate.js";
import { randomHex } from "../net/api.js";
import { listed } from "../text/wording.js";
import { button, icon, named } from "../ui/controls.js";

const MOST_MINUTES = 120;
const MOST_READERS_NAMED = 2;

/** @param {LiveSession} session */
export function starting(session) {
  return h(
    "div.starting",
    h("div", { role: "status" }, readers(session)),
    !session.tv && gameLength(session),
    startButton(session),
  );
}

/** @param {number} minutes */
function duration(minutes) {
  return minutes < MOST_MINUTES
    ? tn("About {count} minute", "About {count} minutes", minutes)
    : tn("About {count} hour", "About {count} hours", Math.round(minutes / 60));
}

/** @param {LiveSession} session */
export function gameLength(session) {
  const { minutes, rounds } = estimate(session) ?? {};
  // Over days, the note on the pace gives the time.
  const parts = [minutes && !session.days.isOn && duration(minutes), rounds?.text].filter(Boolean);
  return h("p.length", parts.length > 0 && [icon("clock"), h("span", parts.join(" · "))]);
}

/** @param {LiveSession} session */
function readers({ shown, presence }) {
  const others = shown.seats.filter(
    ({ player }) => presence.reading.includes(player) && !presence.held.includes(player),
  );
  if (!others.length) return null;
  const words =
    others.length > MOST_READERS_NAMED
      ? tn("{count} player is still reading", "{count} players are still reading", others.length)
      : // Translators: One or two players, who have the game's introduction open.
        t("Still reading: {players}", { players: listed(others.map(({ name }) => named(name))) });
  return h("p.readers", icon("book"), h("span", words));
}

/** @param {LiveSession} session */
function startButton(session) {
  const { info, shown } = session;
  const host = shown.seats.find((seat) => seat.host);
  if (!session.mayHost) {
    return h(
      "p.waiting",
      host
        ? t("Waiting for {host} to start the game", { host: named(host.name) })
        : t("The first to join is the host"),
    );
  }
  return button(t("Start the game"), {
    kind: "primary large",
    icon: "play",
    why: shown.seats.length < info.seats.min && t("Invite a friend or add a bot first"),
    press: () => session.ask("POST", "/start", { entropy: randomHex(16) }),
  });
}

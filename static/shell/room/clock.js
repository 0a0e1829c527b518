/** Draws the clock, which counts down from the server's last figure without the page being redrawn. */

import { h } from "../core/dom.js";
import { t, tn } from "../core/translate.js";
import { deadline, nextDeadline } from "../days/meanwhile.js";
import { tone } from "../device/sound.js";
/** @import { LiveSession } from "../live/live-session.js" */
import { icon, named } from "../ui/controls.js";

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;

class TimeLeft extends HTMLElement {
  static observedAttributes = ["left", "since"];
  #timer = 0;
  #seconds = 0;

  connectedCallback() {
    this.#timer = setInterval(() => this.attributeChangedCallback(), 200);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  attributeChangedCallback() {
    const since = this.getAttribute("since");
    const gone = since === null ? 0 : (performance.now() - Number(since)) / 1000;
    const seconds = Math.max(0, Math.ceil(Number(this.getAttribute("left")) - gone));
    if (seconds === this.#seconds && this.textContent) return;
    const ticks =
      seconds === this.#seconds - 1 && seconds <= TICKING_SECONDS && this.closest(".dock .clock.yours");
    if (ticks) tone(880, { seconds: 0.06, gain: 0.4 });
    this.#seconds = seconds;
    this.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.toggleAttribute("urgent", seconds <= URGENT_SECONDS);
  }
}
customElements.define("time-left", TimeLeft);

/** @param {LiveSession} session @param {number} seat */
export function timeLeft({ presence, presenceAt, latest, connected, days, hasAnsweredAhead }, seat) {
  if (seat === latest.you && hasAnsweredAhead === "yes") return null;
  const due = days.deadlineOf(seat);
  if (due) return deadline(due, seat === latest.you);
  const clock = presence.clocks.find((each) => each.seat === seat);
  const running = connected && !latest.table.paused && !presence.stopped.includes(seat);
  return clock && h("time-left", { role: "timer", left: clock.left, since: running ? presenceAt : null });
}

/**
 * Draws this player's clock if it is running, and otherwise the one that runs out first.
 * @param {LiveSession} session
 */
export function clock(session) {
  if (session.days.isOn) return nextDeadline(session);
  const { you, seats } = session.latest;
  const { clocks, stopped } = session.presence;
  const running = clocks.filter(
    ({ seat }) => !seats[seat].bot && !seats[seat].stand_in && !stopped.includes(seat),
  );
  const shown = running.find(({ seat }) => seat === you) ?? running.sort((a, b) => a.left - b.left)[0];
  if (!shown) return null;
  const mine = shown.seat === you && !session.curtain.isDown;
  const whose = mine
    ? t("You")
    : running.length > 1
      ? tn("{count} player", "{count} players", running.length)
      : named(seats[shown.seat].name);
  return h(
    "span.clock",
    { class: { yours: mine } },
    icon("clock"),
    h("span", whose),
    timeLeft(session, shown.seat),
  );
}

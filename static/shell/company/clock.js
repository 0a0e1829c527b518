/** The clock, which counts down from the server's last word without the page being redrawn. */

/** @import { LiveSession } from "../live.js" */
import { icon, named } from "../controls.js";
import { h } from "../dom.js";
import { tone } from "../sound.js";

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
export function timeLeft({ presence, presenceAt, latest, connected }, seat) {
  const clock = presence.clocks.find((each) => each.seat === seat);
  const running = connected && !latest.table.paused;
  return clock && h("time-left", { role: "timer", left: clock.left, since: running ? presenceAt : null });
}

/** This player's own if it is running, and otherwise the person's that runs out first. @param {LiveSession} session */
export function clock(session) {
  const { you, seats } = session.latest;
  const running = session.presence.clocks.filter(({ seat }) => !seats[seat].bot && !seats[seat].stand_in);
  const shown = running.find(({ seat }) => seat === you) ?? running.sort((a, b) => a.left - b.left)[0];
  if (!shown) return null;
  const mine = shown.seat === you && !session.curtain.isDown;
  const whose = mine
    ? "You"
    : running.length > 1
      ? `${running.length} players`
      : named(seats[shown.seat].name);
  return h(
    "span.clock",
    { class: { yours: mine } },
    icon("clock"),
    h("span", whose),
    timeLeft(session, shown.seat),
  );
}

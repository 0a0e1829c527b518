/** The replay's buttons, slider and keys. */

/** @import { ReplaySession } from "./session.js" */
import { iconButton, named } from "../../shell/controls.js";
import { isSheetOpen } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { preferences } from "../../shell/preferences.js";

/** Whatever moves by hand stops the playing. @param {ReplaySession} session */
function moves(session) {
  /** @param {number} step */
  const go = (step) => {
    session.run(false);
    session.seek(step);
  };
  const next = () => {
    session.run(false);
    session.forward();
  };
  return { go, next, back: () => go(session.step - 1), toggle: () => session.run(!session.running) };
}

/** @param {ReplaySession} session */
export function transport(session) {
  const { step, last, running, fast, shown } = session;
  const { go, next, back, toggle } = moves(session);
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: String(step),
    "aria-label": "Step",
    "aria-valuetext": `${step} of ${last}`,
    style: { "--done": step / last },
    oninput: (/** @type {Event} */ { target }) => go(/** @type {HTMLInputElement} */ (target).valueAsNumber),
  });
  const whose = shown.you === null ? "Replay" : ["As ", named(shown.seats[shown.you].name)];
  const speed = {
    type: "button",
    "aria-pressed": fast,
    title: "Four times as fast",
    onclick: () => session.toggleSpeed(),
  };
  return h(
    "div.transport",
    { role: "group", "aria-label": "Replay" },
    iconButton("back", "Step back", back, { "aria-disabled": step === 0 }),
    iconButton(running ? "pause" : "play", running ? "Pause" : "Play", toggle, { class: { primary: true } }),
    iconButton("next", "Step on", next, { "aria-disabled": step === last }),
    h("button.button.round.speed", speed, "4×", h("span.unseen", " as fast")),
    h(
      "div.scrubber",
      slider,
      h("p", { "aria-hidden": true }, h("span", whose), h("span", `${step} / ${last}`)),
    ),
  );
}

/** @param {ReplaySession} session */
export function listen(session) {
  const { go, next, back, toggle } = moves(session);
  const leap = Math.ceil(session.last / 10);
  /** @type {Record<string, () => void>} */
  const keys = {
    " ": toggle,
    ArrowLeft: back,
    ArrowRight: next,
    PageUp: () => go(session.step + leap),
    PageDown: () => go(session.step - leap),
    Home: () => go(0),
    End: () => go(session.last),
  };
  const within = (/** @type {Event} */ { target }, /** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector);
  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (isSheetOpen()) return;
    if (key === "Escape") return session.playback.skip();
    if (!keys[key] || !preferences.shortcuts || ctrlKey || metaKey || altKey) return;
    if (key === " " && within(event, "button, a")) return;
    event.preventDefault();
    if (key !== " " || !event.repeat) keys[key]();
  });
  addEventListener("click", (event) => within(event, "dialog, button, a, input") || session.playback.skip());
  // A hidden page does not animate, and would race to the end.
  document.addEventListener("visibilitychange", () => session.run(false));
}

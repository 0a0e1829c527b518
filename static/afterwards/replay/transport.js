/** Provides the replay's buttons, slider and keys. */

import { h } from "../../shell/core/dom.js";
import { t, tc } from "../../shell/core/translate.js";
import { preferences } from "../../shell/device/preferences.js";
/** @import { ReplaySession } from "./session.js" */
import { iconButton, named } from "../../shell/ui/controls.js";
import { isSheetOpen } from "../../shell/ui/dialogs.js";

const FAST = "4×";

/** Returns the ways to move by hand, each of which stops the playing. @param {ReplaySession} session */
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
    // Translators: Names the slider that picks a move of the replay.
    "aria-label": tc("replay", "Step"),
    // Translators: Which move of the replay is shown, out of how many.
    "aria-valuetext": t("{step} of {last}", { step, last }),
    style: { "--done": step / last },
    oninput: (/** @type {Event} */ { target }) => go(/** @type {HTMLInputElement} */ (target).valueAsNumber),
  });
  const replay = tc("noun", "Replay");
  const player = shown.you !== null && named(shown.seats[shown.you].name);
  // Translators: The replay is seen through this player's eyes. Keep it short.
  const whose = player ? t("As {player}", { player }) : replay;
  const speed = {
    type: "button",
    "aria-pressed": fast,
    // Translators: For a screen reader: the button that speeds the replay up. {speed} is "4×".
    "aria-label": t("{speed} as fast", { speed: FAST }),
    title: t("Four times as fast"),
    onclick: () => session.toggleSpeed(),
  };
  return h(
    "div.transport",
    // Time runs to the right in every language, as it does on the charts and the arrow keys.
    { role: "group", "aria-label": replay, dir: "ltr" },
    // Translators: Go one move back in the replay.
    iconButton("back", t("Step back"), back, { "aria-disabled": step === 0 }),
    iconButton(running ? "pause" : "play", running ? tc("replay", "Pause") : tc("replay", "Play"), toggle, {
      class: { primary: true },
    }),
    // Translators: Go one move forward in the replay.
    iconButton("next", t("Step on"), next, { "aria-disabled": step === last }),
    h("button.button.round.speed", speed, FAST),
    h(
      "div.scrubber",
      slider,
      h("p", { "aria-hidden": true }, h("span", h("bdi", whose)), h("span", `${step} / ${last}`)),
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

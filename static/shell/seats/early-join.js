/**
 * Shows the join form that comes in an invite's own page, so that a newcomer on a slow line can type a name
 * and sit down while the rest arrives. The lobby's form then takes over from it.
 */

import { carry } from "../device/language-choice.js";
import { preferences } from "../device/preferences.js";

const template = /** @type {HTMLTemplateElement | null} */ (document.getElementById("early-join"));
// A wider lobby is laid out around all its parts, and a link with a # is for something else than joining.
const isWanted = matchMedia("(max-width: 760px)").matches && !location.hash;
let early = isWanted ? template?.content.firstElementChild : null;
let isPressed = false;

/** @param {Element} screen */
const formIn = (screen) => /** @type {HTMLFormElement | null} */ (screen.querySelector(".seating .joining"));
/** @param {HTMLFormElement} form */
const fieldOf = (form) => /** @type {HTMLInputElement} */ (form.querySelector("input"));
const form = early && formIn(early);

if (early && form) {
  document.body.prepend(early);
  // Either form may have held the name when the language was changed.
  const carried = carry("early join", () => early && fieldOf(form).value) ?? carry("joining", () => null);
  fieldOf(form).value = carried ?? preferences.name;
  form.onsubmit = (event) => {
    event.preventDefault();
    isPressed = true;
    form.querySelector("button")?.setAttribute("aria-disabled", "true");
    form.querySelector("[role=status]")?.removeAttribute("hidden");
  };
}

export function isEarlyJoinShown() {
  return Boolean(early);
}

/** Hands what was typed, the focus and a press on to the lobby's form, if there is one. @param {Element} screen */
export function endEarlyJoin(screen) {
  const next = formIn(screen);
  if (early && form && next) {
    const [from, to] = [fieldOf(form), fieldOf(next)];
    to.value = from.value;
    to.dispatchEvent(new Event("input"));
    // From one field straight to another, which keeps a phone's keyboard up.
    if (document.activeElement === from) {
      to.focus({ preventScroll: true });
      to.setSelectionRange(from.selectionStart, from.selectionEnd);
    }
    if (isPressed) next.querySelector("button")?.click();
  }
  early?.remove();
  early = null;
}

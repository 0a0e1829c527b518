/** Shows a term's meaning beside the word that was tapped. It is outside the table, so no redraw touches it. */

/** @import { Term } from "../types.js" */
import { h, render } from "../core/dom.js";
import { catchFocus } from "../ui/redraw.js";
import { titleOf } from "./glossary.js";

const MARGIN = 8;

/** @type {{ word: HTMLElement, close: () => void } | null} */
let open = null;

/** Stands it above the word, clear of the finger and the buttons, if there is room. @param {HTMLElement} card @param {Element} word */
function standBy(card, word) {
  const { left, width, top, bottom } = word.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const within = (/** @type {number} */ place, /** @type {number} */ most) =>
    `${Math.max(MARGIN, Math.min(place, most - MARGIN))}px`;
  const above = top - card.offsetHeight;
  card.style.left = within(left + (width - card.offsetWidth) / 2, clientWidth - card.offsetWidth);
  card.style.top = within(above > MARGIN * 2 ? above - 2 : bottom + 2, clientHeight - card.offsetHeight);
}

/** @param {Term} term @param {HTMLElement} word */
export function toggleMeaning(term, word) {
  const wasOpen = open?.word === word;
  open?.close();
  if (wasOpen) return;
  // A modal sheet makes all that is outside it inert.
  const card = (word.closest("dialog") ?? document.body).appendChild(document.createElement("div"));
  const byKeyboard = word.matches(":focus-visible");
  Object.assign(card, { className: "meaning paper", tabIndex: -1 });
  card.setAttribute("role", "dialog");
  card.setAttribute("aria-label", titleOf(term));
  card.setAttribute("aria-describedby", "meaning");
  render(card, [h("b", titleOf(term)), h("p", { id: "meaning" }, term.meaning)]);
  standBy(card, word);
  card.focus({ preventScroll: true });

  const listening = new AbortController();
  const close = () => {
    listening.abort();
    open = null;
    card.remove();
    // Left on a word that was tapped, the focus would take Space and Enter away from the game.
    if (byKeyboard) word.focus({ preventScroll: true });
    else word.blur();
    catchFocus();
  };
  open = { word, close };
  const options = { capture: true, signal: listening.signal };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!["Escape", "Enter", " ", "Tab"].includes(event.key)) return;
    close();
    if (event.key === "Tab") return;
    // The key closes only this, and neither closes the sheet behind nor makes a move.
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", onKey, options);
  // On the click, or a tap that dismisses it would land on whatever it covered.
  addEventListener("click", ({ target }) => target === word || close(), options);
  addEventListener("pointerdown", ({ target }) => isOn(target, card, word) || close(), options);
  for (const type of ["resize", "close"]) addEventListener(type, close, options);
}

/** @param {EventTarget | null} target @param {Element[]} elements */
function isOn(target, ...elements) {
  return target instanceof Node && elements.some((element) => element.contains(target));
}

/** Lets a TV's remote control work a page: its arrows move the focus, OK chooses, and Back closes a sheet. */

import { frontSheet } from "./front-sheet.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** LG's and Samsung's Back keys have only a number. */
const BACK = [461, 10009];
const CONTROLS = "a[href], button:enabled, input:enabled, select:enabled, summary";
/** A control that is straight ahead is preferred to a nearer one off to the side. */
const SIDEWAYS_COST = 4;

/** A choice's own input is hidden behind its label. @param {Element} control */
const boxOf = (control) => (control.closest("label") ?? control).getBoundingClientRect();

/** Gives how far off a box is in a direction, or Infinity if it is not that way. @param {DOMRect} from @param {DOMRect} to @param {[number, number]} arrow */
function distance(from, to, [across, down]) {
  const gaps = {
    right: to.left - from.right,
    left: from.left - to.right,
    down: to.top - from.bottom,
    up: from.top - to.bottom,
  };
  const ahead = across ? gaps[across > 0 ? "right" : "left"] : gaps[down > 0 ? "down" : "up"];
  const aside = across ? Math.max(gaps.down, gaps.up, 0) : Math.max(gaps.right, gaps.left, 0);
  return ahead < -2 ? Infinity : ahead + SIDEWAYS_COST * aside;
}

/** @param {[number, number]} arrow */
function controlTowards(arrow) {
  const front = frontSheet() ?? document;
  const all = [.../** @type {NodeListOf<HTMLElement>} */ (front.querySelectorAll(CONTROLS))];
  const controls = all.filter((control) => control.getClientRects().length && !control.closest("[inert]"));
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) return controls[0];
  const costs = controls.map((control) => distance(boxOf(focused), boxOf(control), arrow));
  const least = Math.min(...costs);
  return least < Infinity ? controls[costs.indexOf(least)] : undefined;
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const { key, keyCode, target } = event;
  const field = target instanceof HTMLInputElement ? target : null;
  const isChoice = field && ["radio", "checkbox"].includes(field.type);
  const arrow = ARROWS[key];
  // Sideways arrows move the caret as far as the text goes, and up and down move in a list.
  const forwards = arrow?.[0] === (field && getComputedStyle(field).direction === "rtl" ? -1 : 1);
  const caretMoves = !isChoice && field && field.selectionEnd !== (forwards ? field.value.length : 0);
  const isTheirs = arrow?.[0] ? caretMoves : target instanceof HTMLSelectElement;
  const sheet = frontSheet();
  if (arrow && !isTheirs) controlTowards(arrow)?.focus();
  else if (key === "Enter" && isChoice) field.click();
  else if (BACK.includes(keyCode) && sheet) sheet.close();
  else return;
  document.documentElement.classList.add("remote");
  event.preventDefault();
}

/** Whoever uses Tab or a pointer has no need of it, and keeps the arrows for scrolling. */
export function followRemote() {
  let isRemote = true;
  const stop = () => {
    isRemote = false;
    document.documentElement.classList.remove("remote");
  };
  addEventListener("pointerdown", stop);
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") stop();
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (isRemote && isPlain && !event.defaultPrevented) steer(event);
  });
}

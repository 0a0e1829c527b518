/**
 * Opens sheets, which are dialogs over the table. They are redrawn with it, and never opened by another
 * player's move.
 */

import { h } from "../core/dom.js";
import { tc } from "../core/translate.js";
/** @import { Child } from "../core/dom.js" */
import { button, iconButton } from "./controls.js";
import { catchFocus, mount, redraw, unmount } from "./redraw.js";
import { moveNoticesToFront } from "./toasts.js";

/**
 * @typedef {object} Sheet
 * @property {() => Child} title
 * @property {(close: () => void) => Child} body
 * @property {(close: () => void) => Child} [foot] Stays in view while the body scrolls.
 * @property {string} [kind]
 */

let opened = 0;
/** @type {() => Child} */
let tableLine = () => null;

/**
 * Sets the line that every sheet repeats, since a sheet hides what the table waits for.
 * @param {() => Child} line
 */
export function repeatInSheets(line) {
  tableLine = line;
}

export function isSheetOpen() {
  return document.querySelector("dialog[open], .dimming") !== null;
}

/**
 * Closes the sheets when the page passes to another player. One of the kind `lasting` holds nothing private,
 * and stays.
 */
export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) if (!dialog.matches(".lasting")) dialog.close();
}

/** @param {Sheet} sheet @returns {Promise<void>} Settles when the sheet closes. */
export async function openSheet(sheet) {
  // A modal dialog restyles and repaints the whole table, so the tap is answered first.
  const dimming = document.body.appendChild(document.createElement("div"));
  dimming.className = "dimming";
  // The shortest of animations ends in the frame after the one that paints it.
  await dimming.animate([], 1).finished;
  dimming.remove();
  return showSheet(sheet);
}

/** @param {Sheet} sheet @returns {Promise<void>} */
function showSheet({ title, body, foot, kind = "" }) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const opener = document.activeElement;
  const byKeyboard = opener?.matches(":focus-visible");
  const id = `sheet-${++opened}`;
  const close = () => dialog.close();
  dialog.className = `sheet paper ${kind}`;
  dialog.setAttribute("aria-labelledby", id);
  // On the press and not the click, or a text selection dragged past the edge would close it.
  let pressedOutside = false;
  dialog.onpointerdown = (event) => {
    pressedOutside = event.target === dialog;
  };
  dialog.onclick = ({ target, detail }) => {
    // Not for the rest of the double click that opened it.
    if (pressedOutside && target === dialog && detail < 2) close();
  };
  mount(dialog, () => {
    // The body first, since it may settle what the foot is about.
    const [content, footer] = [body(close), foot?.(close)];
    return h(
      "div.sheet-frame",
      { tabindex: -1, autofocus: true, "data-keeps-focus": true },
      h(
        "div.sheet-head",
        h("div", h("h2", { id }, title()), tableLine()),
        iconButton("close", tc("verb", "Close"), close),
      ),
      h("div.sheet-body", { tabindex: 0, role: "group", "aria-labelledby": id }, content),
      footer && h("div.sheet-foot", footer),
    );
  });
  dialog.showModal();
  moveNoticesToFront();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      moveNoticesToFront();
      unmount(dialog);
      // Left on a button that was clicked, the focus would take Space and Enter away from the game.
      if (!byKeyboard && opener instanceof HTMLButtonElement) opener.blur();
      catchFocus();
      redraw();
      resolve();
    };
  });
}

/**
 * Asks the player to confirm something that cannot be undone and costs dearly.
 * @param {{ title: string, words: Child, yes: string, no: string, kind?: string, lasting?: boolean }} question
 */
export async function askFirst({ title, words, yes, no, kind = "danger", lasting = false }) {
  let agreed = false;
  await openSheet({
    kind: lasting ? "small lasting" : "small",
    title: () => title,
    body: () => h("p", words),
    foot: (close) => {
      const agree = () => {
        agreed = true;
        close();
      };
      return h(
        "div.row",
        button(no, { icon: "close", press: close }),
        button(yes, { kind, icon: "check", press: agree }),
      );
    },
  });
  return agreed;
}

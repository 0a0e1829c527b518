/** Draws the buttons of the present decision, and matches keys to them. */

import { h } from "../core/dom.js";
import { tc } from "../core/translate.js";
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Action } from "../types.js" */
import { button } from "../ui/controls.js";

/**
 * @typedef {object} Option
 * @property {string} label
 * @property {Action} [action] What it sends. An option with neither this nor `press` is dark.
 * @property {() => unknown} [press] For one that does something else first.
 * @property {Child} [detail] What it comes to.
 * @property {string} [why] The reason, if it is dark.
 * @property {string} [kind]
 * @property {string} [icon]
 * @property {boolean} [repeats] Whether a double tap presses it twice.
 * @property {string[]} [keys] As `KeyboardEvent.key` in lower case; the first is printed.
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": tc("keyboard", "Space"), arrowleft: "←", arrowright: "→" };

/** @param {Session} session @param {Option} option */
function pressOf(session, { action, press }) {
  return press ?? (action && (() => session.act(action)));
}

/**
 * Returns what this key does among the options.
 * @param {Session} session @param {Option[]} options @param {string} key
 */
export function optionFor(session, options, key) {
  const option = options.find(({ keys }) => keys?.includes(key));
  return option && pressOf(session, option);
}

/** @param {Session} session @param {Option[]} options @param {string} [about] Names the decision, for its styles. */
export function optionButtons(session, options, about) {
  const buttons = options.map((option) => {
    const { label, action, detail, why, kind, icon, repeats, keys: [key] = [] } = option;
    const press = pressOf(session, option);
    return button(label, {
      kind,
      icon,
      detail,
      repeats,
      why: !press && (why ?? true),
      shortcut: key && (KEY_NAMES[key] ?? key.toUpperCase()),
      press: () => press?.(),
      props: { key: label, "aria-busy": Boolean(action && session.isUnderWay(action)) },
    });
  });
  return (
    options.length > 0 && h("div.options", { "data-count": options.length, "data-about": about }, buttons)
  );
}

/** Draws the small controls that every screen is made of. */

import { h } from "../core/dom.js";
import { t } from "../core/translate.js";
import { prefer, preferences } from "../device/preferences.js";
/** @import { Child } from "../core/dom.js" */
/** @import { Json } from "../types.js" */
import { address, pictureAddress } from "../net/api.js";

/** @param {string} name One of the symbols in icons.svg. */
export function icon(name) {
  return h(
    "svg.icon",
    { "aria-hidden": true },
    h("use", { href: `${pictureAddress("shell/icons")}#${name}` }),
  );
}

export function brand() {
  const mark = h("img", { src: pictureAddress("shell/mark"), alt: "", width: 40, height: 40 });
  return h("a.brand", { href: address("/"), translate: "no" }, mark, "Karavan");
}

/** @param {string} game @param {string} piece */
export function pieceImage(game, piece) {
  const src = pictureAddress(`${game}/art/pieces/${piece}`);
  return h("img.piece", { src, alt: "", draggable: "false" });
}

/**
 * Shows a name in isolation, so that a right-to-left one cannot reorder the sentence around it.
 * @param {string} name
 */
export function named(name) {
  return h("bdi.name", { translate: "no" }, name);
}

/** Shows the word for whoever is reading, where anyone else would have a name. @param {string} word */
export function reader(word) {
  return h("b.name", { "data-you": true }, word);
}

/**
 * @typedef {object} ButtonOptions
 * @property {(event: MouseEvent) => void} [press] Without it, the button submits its form.
 * @property {string} [kind] `primary`, `danger`, `large`, or several.
 * @property {string} [icon]
 * @property {Child} [detail] What pressing it comes to.
 * @property {Child} [why] Why it cannot be pressed, which darkens it.
 * @property {string} [shortcut] The key, as it is printed.
 * @property {boolean} [repeats] Whether a double click presses it twice.
 * @property {Json} [props]
 */

/**
 * Draws a button. A dark one is only `aria-disabled`, so that it keeps the focus and its reason can be read.
 * @param {Child} label
 * @param {ButtonOptions} options
 */
export function button(label, { press, kind = "", icon: symbol, detail, why, shortcut, repeats, props }) {
  // A second click lands on whatever the first brought up: the next Roll, a purchase, a "Yes".
  const onclick = (/** @type {MouseEvent} */ event) =>
    why || (event.detail > 1 && !repeats) ? event.preventDefault() : void press?.(event);
  const note = why && why !== true ? why : detail;
  return h(
    "button.button",
    {
      type: press ? "button" : "submit",
      class: { [kind]: kind },
      "aria-disabled": why ? true : null,
      onclick,
      ...props,
    },
    symbol && icon(symbol),
    h("span.words", h("span.label", label), note && [" ", h("small", note)]),
    shortcut && preferences.shortcuts && h("kbd", { "aria-hidden": true }, shortcut),
  );
}

/** @param {string} symbol @param {string} label @param {() => void} press @param {Json} [props] */
export function iconButton(symbol, label, press, props) {
  const described = { type: "button", "aria-label": label, title: label, onclick: press };
  return h("button.button.round", { ...described, ...props }, icon(symbol));
}

/**
 * @param {string} what Follows "Less:" and "More:" for a screen reader.
 * @param {{ value: number, min: number, max: number, step?: number, show?: (value: number) => string }} range
 * @param {(value: number) => void} change
 */
export function stepper(what, { value, min, max, step = 1, show = String }, change) {
  /** @param {string} symbol @param {string} label @param {number} to */
  const end = (symbol, label, to) => {
    const allowed = to >= min && (to <= max || to < value);
    return iconButton(symbol, label, () => allowed && change(to), { "aria-disabled": !allowed });
  };
  return h(
    "span.stepper",
    // Translators: Names a minus button for a screen reader. The thing is such as “the loan”.
    end("minus", t("Less: {thing}", { thing: what }), value - step),
    h("output", show(value)),
    // Translators: Names a plus button for a screen reader. The thing is such as “the loan”.
    end("plus", t("More: {thing}", { thing: what }), value + step),
  );
}

/**
 * Draws a choice of one among several, as real radio buttons.
 * @param {string} legend
 * @param {{ value: string, label: Child, disabled?: boolean }[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {string} [kind]
 */
export function choiceGroup(legend, choices, chosen, choose, kind = "") {
  const each = choices.map(({ value, label, disabled }) => {
    const radio = {
      type: "radio",
      name: legend,
      checked: value === chosen,
      disabled,
      onchange: () => choose(value),
    };
    return h("label.choice", { key: value }, h("input", radio), h("span", label));
  });
  return h("fieldset.choices", { class: { [kind]: kind } }, h("legend", legend), h("div", each));
}

/** @param {Child} label @param {boolean} on @param {(on: boolean) => void} change */
export function toggle(label, on, change) {
  const input = h("input", { type: "checkbox", role: "switch", checked: on, onchange: () => change(!on) });
  return h("label.toggle", h("span", label), input);
}

/**
 * Draws a text field that keeps `holder[key]` as it is typed, so that no redraw can clear it.
 * @param {Child} label @param {Json} holder @param {string} key @param {Json} [props]
 */
export function textField(label, holder, key, props) {
  const oninput = (/** @type {Json} */ event) => (holder[key] = event.target.value);
  return h(
    "label.field",
    label,
    h("input", { value: holder[key], oninput, dir: "auto", autocomplete: "off", ...props }),
  );
}

/**
 * Shows a line of help for the whole of the first occasion on which this browser meets `topic`.
 * @param {string} topic
 * @param {string} occasion
 * @param {Child} words
 */
export function hint(topic, occasion, words) {
  if (!preferences.hints[topic]) prefer({ hints: { ...preferences.hints, [topic]: occasion } });
  return (
    preferences.hints[topic] === occasion && h("p.hint", { role: "note" }, icon("info"), h("span", words))
  );
}

/**
 * Shows a code letter by letter, to be read out.
 * @param {string} code @param {(spelled: string) => string} label Words it for a screen reader.
 */
export function letterTiles(code, label) {
  const letters = [...code].map((letter) => h("span", letter));
  return h(
    "p.room-code",
    { role: "img", translate: "no", dir: "ltr", "aria-label": label([...code].join(" ")) },
    letters,
  );
}

/** Draws the lines of a sum. @param {([Child, Child] | [Child, Child, string] | false)[]} lines */
export function ledger(lines) {
  return h(
    "dl.ledger",
    lines.map(
      (line) => line && h("div", { class: { [line[2] ?? ""]: line[2] } }, h("dt", line[0]), h("dd", line[1])),
    ),
  );
}

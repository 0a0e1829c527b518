/** Cards, and the signs that go with them. */

/** @import { Data } from "./types.js" */
import { pictureAddress } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { count } from "../shell/wording.js";

/** @param {string} selector @param {string} sprite @param {string} id @param {object} [props] */
function drawing(selector, sprite, id, props) {
  const use = h("use", { href: `${pictureAddress(`karmaka/art/${sprite}`)}#${id}` });
  return h(selector, { "aria-hidden": true, ...props }, use);
}

/** A colour's symbol, a ring, the Well or the Ruins. @param {string} id */
export function sign(id) {
  return drawing("svg.sign", "signs", id);
}

/** @param {Data} data @param {number} rung */
export function creature({ ladder }, rung) {
  return drawing("svg.creature", "signs", ladder[rung].name.toLowerCase().replace(" ", "-"));
}

/** "a Snake", "an Ape". @param {Data} data @param {number} rung */
export function aCreature({ ladder }, rung) {
  return `${/^[AEIOU]/.test(ladder[rung].name) ? "an" : "a"} ${ladder[rung].name}`;
}

/** "Peek, blue, 1 point". @param {Data} data @param {string} kind */
export function cardWords({ cards }, kind) {
  const { name, colour, points } = cards[kind];
  return `${name}, ${colour}, ${count(points, "point")}`;
}

/** It shows as much of itself as its size allows, so whatever holds it must say what it is. @param {Data} data @param {string} kind */
export function card(data, kind) {
  const { name, colour, points, text } = data.cards[kind];
  return h(
    "span.card",
    { "data-colour": colour, "aria-hidden": true },
    h(
      "span.face",
      drawing("svg.scene", "cards", kind, { viewBox: "0 0 96 80", preserveAspectRatio: "xMidYMax slice" }),
      h("span.worth", h("b", points), sign(colour)),
      h("b.title", name),
      h("span.text", text),
    ),
  );
}

export function cardBack() {
  return h("span.card.back", { "aria-hidden": true });
}

/** A pile, overlapping in order. @param {Data} data @param {string[]} kinds @param {string} [zone] Where cards fly to. */
export function fan(data, kinds, zone) {
  const cards = kinds.map((kind) => h("span", card(data, kind)));
  return h("span.stack.fan", { "data-zone": zone }, cards.length ? cards : h("span.card.space"));
}

/** In a sentence: the name behind its colour's symbol. @param {Data} data @param {string} kind */
export function cardName({ cards }, kind) {
  return h("b.card-name", { "data-colour": cards[kind].colour }, sign(cards[kind].colour), cards[kind].name);
}

/** At a size to be read, for eye and ear. @param {Data} data @param {string[]} kinds */
export function gallery(data, kinds) {
  const each = kinds.map((kind) =>
    h("li", card(data, kind), h("span.unseen", `${cardWords(data, kind)}. ${data.cards[kind].text}`)),
  );
  return h("ol.gallery", each);
}

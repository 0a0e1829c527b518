/** Draws cards, and the signs that go with them. */

/** @import { Data } from "./types.js" */
import { h, pictureAddress, t } from "../shell/sdk.js";
import { cardWords } from "./text/words.js";

/** Lists the drawing for each rung of the Ladder. */
const CREATURES = ["dung-beetle", "snake", "wolf", "ape", "transcendence"];

/** @param {string} selector @param {string} sprite @param {string} id @param {object} [props] */
function drawing(selector, sprite, id, props) {
  const use = h("use", { href: `${pictureAddress(`karmaka/art/${sprite}`)}#${id}` });
  return h(selector, { "aria-hidden": true, ...props }, use);
}

/** Draws the sign for a colour, a ring, the Well or the Ruins. @param {string} id */
export function sign(id) {
  return drawing("svg.sign", "signs", id);
}

/** @param {number} rung */
export function creature(rung) {
  return drawing("svg.creature", "signs", CREATURES[rung]);
}

/**
 * Draws as much of a card as its size allows, so its container must say which card it is.
 * @param {Data} data @param {string} kind
 */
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

/**
 * Draws a pile as overlapping cards, in order.
 * @param {Data} data @param {string[]} kinds @param {string} [zone] Where cards fly to.
 */
export function fan(data, kinds, zone) {
  const cards = kinds.map((kind) => h("span", card(data, kind)));
  return h("span.stack.fan", { "data-zone": zone }, cards.length ? cards : h("span.card.space"));
}

/**
 * Shows a card's name after its colour's symbol, for use in a sentence.
 * @param {Data} data @param {string} kind
 */
export function cardName({ cards }, kind) {
  return h("b.card-name", { "data-colour": cards[kind].colour }, sign(cards[kind].colour), cards[kind].name);
}

/**
 * Lays cards out at a readable size, with their text for screen readers.
 * @param {Data} data @param {string[]} kinds
 */
export function gallery(data, kinds) {
  const each = kinds.map((kind) => {
    // Translators: For a screen reader. {card} is such as "Peek, blue, 1 point". Only the full stop is to be
    // translated.
    const words = t("{card}. {ability}", { card: cardWords(data, kind), ability: data.cards[kind].text });
    return h("li", card(data, kind), h("span.unseen", words));
  });
  return h("ol.gallery", each);
}

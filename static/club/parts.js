/** Draws the small things that a club's screens share. */

/** @import { Child } from "../shell/core/dom.js" */
/** @import { Json } from "../shell/types.js" */
import { h } from "../shell/core/dom.js";
import { pictureAddress } from "../shell/net/api.js";
import { choiceGroup, icon, pieceImage } from "../shell/ui/controls.js";
import { club, games, memberOf } from "./state.js";
import { nameOf } from "./words.js";

/** Draws a member's favourite piece, from the usual game if they have one there. @param {number} id */
export function pieceOf(id) {
  const { pieces } = memberOf(id);
  const game = [club.usual.game, ...Object.keys(pieces)].find((each) => pieces[each] && games[each]);
  if (game) return pieceImage(game, pieces[game]);
  const usual = games[club.usual.game];
  return usual && pieceImage(usual.id, usual.pieces.at((id - 1) % usual.pieces.length)?.id ?? "");
}

/** Draws a member as their piece and their name. @param {number} id @param {Child} [detail] */
export function person(id, detail) {
  return h("span.person", pieceOf(id), detail ? h("span", nameOf(id), " ", detail) : nameOf(id));
}

/**
 * @param {string} legend
 * @param {string} game @param {string} chosen @param {(piece: string) => void} choose
 */
export function pieceChoice(legend, game, chosen, choose) {
  const choices = (games[game]?.pieces ?? []).map(({ id, name }) => ({
    value: id,
    label: [pieceImage(game, id), h("small", name)],
  }));
  return choiceGroup(legend, choices, chosen, choose, "pieces");
}

/**
 * Draws a choice among more things than radio buttons have room for.
 * @param {string} label
 * @param {[string | number, Child][]} choices
 * @param {string | number} chosen
 * @param {(value: string) => void} choose
 */
export function dropDown(label, choices, chosen, choose) {
  const onchange = (/** @type {Json} */ event) => choose(event.target.value);
  const options = choices.map(([value, words]) => h("option", { key: value, value: String(value) }, words));
  return h(
    "span.select",
    h("select", { "aria-label": label, value: String(chosen), onchange }, options),
    icon("down"),
  );
}

/** @param {string} legend @param {string} chosen @param {(game: string) => void} choose */
export function gameChoice(legend, chosen, choose) {
  const shelf = Object.values(games).map(({ id, title }) => ({
    value: id,
    label: [cover(id), h("b", title)],
  }));
  return choiceGroup(legend, shelf, chosen, choose, "shelf");
}

/** @param {string} game */
export function cover(game) {
  return h("img.cover", { src: pictureAddress(`${game}/cover`), alt: "" });
}

/**
 * Draws a part of the page that a screen reader can jump to.
 * @param {string} selector @param {string} id @param {Child} title @param {Child[]} body
 */
export function section(selector, id, title, ...body) {
  const heading = h("h2", { id: `${id}-title` }, title);
  return h(`section${selector}`, { id, key: id, "aria-labelledby": `${id}-title` }, heading, body);
}

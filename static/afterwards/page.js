/** Holds what the story, replay and fair-play pages share: their room, and the links between them. */

import { importScript } from "../shell/core/code.js";
import { h, render } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
/** @import { Child } from "../shell/core/dom.js" */
import { address, Refusal, request } from "../shell/net/api.js";
import { icon } from "../shell/ui/controls.js";

export const { code = "", game: gameId = "" } = document.body.dataset;
export const screen = /** @type {Element} */ (document.getElementById("screen"));

/** Fetches one of this room's routes. @param {string} path */
export function ask(path) {
  return request("GET", `/rooms/${code}${path}`);
}

/** @param {string} path Such as `/story`, or nothing for the table. */
export function pageAddress(path) {
  return address(`/r/${code}${path}`);
}

/** Imports a file of the game's `story` folder, if it has that one. @param {"story" | "chance"} name */
export function gamePart(name) {
  return name in document.body.dataset ? importScript(`${gameId}/story/${name}.js`) : null;
}

/**
 * Shows a waiting message while a page's data loads, and the reason if it fails.
 * @template T @param {string} words @param {Promise<T>} coming
 */
export async function awaited(words, coming) {
  render(screen, h("p.refusal", { role: "status" }, words));
  try {
    return await coming;
  } catch (error) {
    const why = error instanceof Refusal ? error.message : t("This page could not be loaded. Reload it.");
    render(screen, h("p.refusal", { role: "alert" }, why));
    throw error;
  }
}

export function downloadButton() {
  const href = address(`/api/rooms/${code}/record?as=spectator`);
  // Translators: The record is a file with every move of a game.
  return h("a.button", { href, download: recordName() }, icon("down"), t("Download the record"));
}

export function recordName() {
  return `${gameId}-${code}.json`;
}

/** @param {Child} title @param {Child} opening Its first sentences. @param {Child[]} body */
export function episode(title, opening, ...body) {
  return h("section.episode", h("h2", title), opening && h("p.lede", opening), body);
}

/** @param {Child} label @param {Child} content */
export function folded(label, content) {
  return h("details.folded", h("summary", label, icon("down")), content);
}

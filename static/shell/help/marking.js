/** Marks the game's words in prose, so that a tap on one shows its meaning. */

/** @import { Child } from "../core/dom.js" */
/** @import { Term } from "../types.js" */
import { Described, h } from "../core/dom.js";
import { openSheet } from "../ui/dialogs.js";
import { allTerms, findTerms } from "./glossary.js";
import { toggleMeaning } from "./meaning.js";

const NOT_PROSE = new Set(
  "a bdi button h1 h2 h3 kbd label legend marked-text select summary svg textarea".split(" "),
);

/** @typedef {{ marked: Set<Term>, tabStops: boolean }} Passage */

/**
 * Marks the first use of each term. Controls, headings, names and what is hidden are left as they are.
 * @param {Child} prose
 * @param {Partial<Passage>} [passage] Calls that share `marked` mark a term once between them.
 * @returns {Child}
 */
export function withTerms(prose, { marked = new Set(), tabStops = true } = {}) {
  return allTerms().length ? mark(prose, { marked, tabStops }) : prose;
}

/** Opens a sheet that is about the game, and so has its words marked. @type {typeof openSheet} */
export function openSheetWithTerms(sheet) {
  return openSheet({ ...sheet, body: (close) => withTerms(sheet.body(close)) });
}

/** @param {Described} element */
function isProse({ tag, props }) {
  const isControl = props.onclick || ["button", "img"].includes(props.role);
  const isHidden = props["aria-hidden"] || props.inert || /\bunseen\b/.test(props.class ?? "");
  return !(NOT_PROSE.has(tag) || isControl || isHidden || props.translate === "no");
}

/**
 * Returns the very same child if nothing in it is marked, so that a memoised part is still not compared.
 * @param {Child} child @param {Passage} passage @returns {Child}
 */
function mark(child, passage) {
  if (typeof child === "string") return markText(child, passage);
  if (Array.isArray(child)) {
    const marked = child.map((each) => mark(each, passage));
    return marked.some((each, index) => each !== child[index]) ? marked : child;
  }
  if (!(child instanceof Described && isProse(child))) return child;
  const children = /** @type {Child[]} */ (mark(child.children, passage));
  return children === child.children ? child : new Described(child.tag, child.props, children);
}

/** @param {string} text @param {Passage} passage @returns {Child} */
function markText(text, { marked, tabStops }) {
  const parts = [];
  let done = 0;
  for (const { term, start, end } of findTerms(text)) {
    if (marked.has(term)) continue;
    marked.add(term);
    parts.push(text.slice(done, start), gameWord(term, text.slice(start, end), tabStops));
    done = end;
  }
  // In one element, so that a flex or grid parent still has one item. No game's styles match these tags.
  return parts.length ? h("marked-text", parts, text.slice(done)) : text;
}

/**
 * Is a link and no button, since it must wrap with its sentence and be read as part of it.
 * @param {Term} term @param {string} word @param {boolean} isTabStop
 */
function gameWord(term, word, isTabStop) {
  const onclick = (/** @type {Event} */ event) => {
    // The table would take it for a skip or a shortcut.
    event.stopPropagation();
    event.preventDefault();
    toggleMeaning(term, /** @type {HTMLElement} */ (event.currentTarget));
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" || event.key === " ") onclick(event);
  };
  const tabindex = isTabStop ? 0 : -1;
  return h("game-word", { role: "link", "aria-haspopup": "dialog", tabindex, onclick, onkeydown }, word);
}

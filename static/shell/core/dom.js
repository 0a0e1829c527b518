/**
 * Describes elements, and updates the page in place to match, so that focus, scroll and half-typed text
 * survive other players' moves. Strings only ever become text nodes, so a name can never be markup.
 */

/** @import { Json } from "../types.js" */
/** @typedef {Described | string | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {{ readonly [index: number]: Child, readonly length: number }} Children */

import { isolate } from "./language.js";

const SVG = "http://www.w3.org/2000/svg";

export class Described {
  /** @param {string} tag @param {Json} props @param {Child[]} children */
  constructor(tag, props, children) {
    this.tag = tag;
    this.props = props;
    this.children = children;
  }
}

/**
 * Describes an element, as in `h("p.note", { title }, ...children)`. Besides attributes, props may hold `on…`
 * handlers, `key`, `class` (names to booleans), `style` (properties to values) and `value`.
 * @param {string} selector
 * @param {Json | Child} [first]
 * @param {Child[]} children
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const hasProps = first?.constructor === Object;
  const props = hasProps ? { .../** @type {Json} */ (first) } : {};
  if (!hasProps) children.unshift(/** @type {Child} */ (first));
  for (const [name, on] of Object.entries(props.class ?? {})) if (on) classes.push(name);
  props.class = classes.join(" ") || null;
  return new Described(tag, props, children);
}

/**
 * Tags a template literal whose holes may be elements.
 * @param {TemplateStringsArray} texts
 * @param {Child[]} holes
 * @returns {Child[]}
 */
export function say(texts, ...holes) {
  return texts.flatMap((text, index) => [text, holes[index]]);
}

/**
 * Memoises a large part of a page. While all that it shows stays the same, it is neither described nor
 * compared.
 * @template T
 * @param {(source: T) => unknown} shows Plain data: everything on which `describe` depends.
 * @param {(source: T) => Described} describe
 */
export function memo(shows, describe) {
  /** @type {{ shown: string, described: Described } | undefined} */
  let last;
  return (/** @type {T} */ source) => {
    const shown = JSON.stringify(shows(source));
    if (last?.shown !== shown) last = { shown, described: describe(source) };
    return last.described;
  };
}

/** @param {Child} child @returns {string} */
export function textOf(child) {
  return [...flatten(child, "", new Map()).values()]
    .map((leaf) => {
      if (typeof leaf === "string") return leaf;
      return leaf.tag === "bdi" ? isolate(textOf(leaf.children)) : textOf(leaf.children);
    })
    .join("");
}

/**
 * Names each child by its key or else its place, so that a sibling that comes and goes shifts nothing.
 * @param {Child} child
 * @param {string} place
 * @param {Map<string, Described | string>} found
 */
function flatten(child, place, found) {
  if (Array.isArray(child)) {
    child.forEach((each, index) => {
      const key = each instanceof Described ? each.props.key : undefined;
      flatten(each, key === undefined ? `${place}.${index}` : `${place}#${key}`, found);
    });
  } else if (child instanceof Described) found.set(`${place}<${child.tag}`, child);
  else if (child || child === 0) found.set(place, String(child));
  return found;
}

/** @typedef {{ wanted: Map<string, Described | string>, nodes: Map<string, ChildNode> }} Contents */

/** @type {WeakMap<Node, Contents>} */
const contentsOf = new WeakMap();
/** @type {WeakMap<Element, Described>} */
const drawnAs = new WeakMap();

/**
 * Updates an element's children to match a description. Translated text is left alone until it changes.
 * @param {Element} parent
 * @param {Child} content
 * @returns {boolean} Whether any text or element inside has come, gone, moved or been reworded.
 */
export function render(parent, content) {
  const wanted = flatten(content, "", new Map());
  const before = contentsOf.get(parent);
  // A custom element that fills itself is left alone.
  if (!wanted.size && !before?.nodes.size) return false;
  const nodes = before?.nodes ?? new Map();
  const oldNames = before?.wanted.keys();
  let changed = wanted.size !== nodes.size;
  for (const [name, child] of wanted) {
    const node = nodes.get(name);
    const differs =
      typeof child === "string" ? child !== before?.wanted.get(name) : !node || update(node, child);
    changed ||= differs || name !== oldNames?.next().value;
  }
  if (changed && before && isEdited(parent, before)) undoEdits(parent);
  const contents = { wanted, nodes };
  contentsOf.set(parent, contents);
  if (changed) arrange(parent, contents);
  return changed;
}

/** @param {Element} parent @param {Contents} contents */
function arrange(parent, { wanted, nodes }) {
  // Removed first, so that what stays need not move, which would cost it the focus.
  for (const [name, node] of nodes) {
    if (wanted.has(name)) continue;
    node.remove();
    nodes.delete(name);
  }
  let next = parent.firstChild;
  for (const [name, child] of wanted) {
    const node = nodes.get(name) ?? create(parent, child);
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
    } else if (!nodes.has(name)) update(/** @type {HTMLElement} */ (node), child);
    nodes.set(name, node);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Says whether something else has replaced, wrapped, reworded or added to an element's text.
 * @param {Element} parent @param {Contents} contents
 */
function isEdited(parent, { wanted, nodes }) {
  for (const [name, node] of nodes) {
    if (node.parentNode !== parent) return true;
    if (!(node instanceof Text)) continue;
    if (node.data !== wanted.get(name) || parent.childNodes.length !== nodes.size) return true;
  }
  return false;
}

/**
 * Undoes such edits at every depth, since a translation moves words from one part of a sentence to another.
 * @param {Element} parent
 */
function undoEdits(parent) {
  const contents = contentsOf.get(parent);
  if (!contents) return;
  const { nodes } = contents;
  if (isEdited(parent, contents)) {
    // The text is made anew, so that it is translated anew.
    for (const [name, node] of nodes) if (node instanceof Text) nodes.delete(name);
    const ours = new Set(nodes.values());
    for (const node of [...parent.childNodes]) if (!ours.has(node)) node.remove();
    arrange(parent, contents);
  }
  for (const node of nodes.values()) if (node instanceof Element) undoEdits(node);
}

/** @param {Element} parent @param {Described | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {HTMLElement} element @param {Described} described */
function update(element, described) {
  const before = drawnAs.get(element);
  if (before === described) return false;
  drawnAs.set(element, described);
  const changed = render(element, described.children);
  const old = before?.props ?? {};
  for (const name in { ...old, ...described.props }) setProp(element, name, described.props[name], old[name]);
  return changed;
}

/** @param {HTMLElement & Json} element @param {string} name @param {Json[string]} value @param {Json[string]} old */
function setProp(element, name, value, old) {
  if (name === "value" || name === "checked") {
    if (element[name] !== value) element[name] = value;
  } else if (name === "aria-pressed" && value != null) {
    // A control may show its own tap before it is described again.
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  } else if (value === old || name === "key") return;
  else if (name.startsWith("on")) element[name] = value ?? null;
  else if (name === "style") {
    for (const property in { ...old, ...value }) {
      if (value?.[property] !== old?.[property]) element.style.setProperty(property, value?.[property] ?? "");
    }
  } else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

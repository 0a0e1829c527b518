/** Keeps true the attributes that stand in for `:has()` and container queries. */

/** @import { Containers } from "./containers.js" */
/** @import { Mark } from "./types.js" */

/** @param {Element} element @param {string} selector It starts at `:scope`. */
function has(element, selector) {
  const parent = element.parentElement;
  if (!(parent && /^:scope[+~]/.test(selector))) return element.querySelector(selector);
  // A query finds only descendants, so a sibling is looked for from the parent.
  const place = [...parent.children].indexOf(element) + 1;
  return parent.querySelector(selector.replace(":scope", `:scope>:nth-child(${place})`));
}

/** @param {Mark} mark @param {Containers} containers */
export function updateMark({ attribute, among, has: relatives, inside }, containers) {
  const passing = new Set(
    [...document.querySelectorAll(among)]
      .filter((element) => !relatives || relatives.some((selector) => has(element, selector)))
      .filter((element) => !inside || containers.meet(element, inside)),
  );
  for (const marked of document.querySelectorAll(`[${attribute}]`))
    if (!passing.delete(marked)) marked.removeAttribute(attribute);
  for (const element of passing) element.setAttribute(attribute, "");
}

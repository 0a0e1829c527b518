/** Rewrites a style sheet for older browsers, and lists the chores that it leaves to the page. */

/** @import { AtRule, Root, Rule } from "postcss" */
/** @import { Bound, Chores } from "../../../static/older/types.js" */
import postcss from "postcss";
import nesting from "postcss-nesting";
import { isKeyframe, lowerDeclarations } from "./declarations.js";
import { Selectors } from "./selectors.js";

/** @param {string} text Such as `(max-width: 9rem)`. @returns {Bound} */
function readBound(text) {
  const found = /^\((min|max)-(width|height|aspect-ratio): ([\d.]+)(px|rem|em|)\)$/.exec(text);
  if (!found) throw new Error(`Older browsers cannot be given the container query ${text}`);
  return /** @type {Bound} */ ({ side: found[1], of: found[2], amount: Number(found[3]), unit: found[4] });
}

/** @param {string} params */
function readQuery(params) {
  const [, name = "", condition] = /** @type {string[]} */ (/^(?:([\w-]+) )?(.+)$/.exec(params));
  return { name, anyOf: condition.split(" or ").map((all) => all.split(" and ").map(readBound)) };
}

/** @param {Root | AtRule} parent */
function styleRules(parent) {
  /** @type {Rule[]} */
  const rules = [];
  parent.walkRules((rule) => void rules.push(rule));
  return rules.filter((rule) => !isKeyframe(rule));
}

/** @param {string} source @returns {Promise<{ css: string, chores: Chores }>} */
export async function lowerSheet(source) {
  const { root } = await postcss([nesting()]).process(source, { from: undefined });
  const selectors = new Selectors();
  /** @type {string[]} */
  const measured = [];
  root.walkRules((rule) => {
    if (lowerDeclarations(rule)) measured.push(selectors.finding(rule.selector));
  });

  /** @type {Map<Rule, string>} */
  const conditions = new Map();
  root.walkAtRules("container", (query) => {
    const rules = styleRules(query);
    const among = selectors.finding(rules.map(({ selector }) => selector).join(","));
    const attribute = selectors.mark({ among, inside: readQuery(query.params) });
    for (const rule of rules) conditions.set(rule, (conditions.get(rule) ?? "") + attribute);
    query.assign({ name: "media", params: "all" });
  });
  for (const rule of styleRules(root))
    rule.selector = selectors.styling(rule.selector, conditions.get(rule)).join(",");
  return { css: String(root), chores: { measured, marks: [...selectors.marks.values()] } };
}

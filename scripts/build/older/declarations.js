/** Rewrites the properties and units that older browsers lack. static/older supplies what they then refer to. */

/** @import { AtRule, Declaration, Rule } from "postcss" */
import postcss from "postcss";

const TRANSFORMS = ["translate", "rotate", "scale", "transform"];

/** Chromium 87 refuses an empty fallback, so this one moves nothing. @param {string} part */
const savedTransform = (part) => `var(--as-${part}, scale(1))`;

/** @param {Rule} rule */
export function isKeyframe(rule) {
  return /** @type {AtRule} */ (rule.parent).name === "keyframes";
}

/** @param {Declaration} declaration @param {Rule} rule */
function lowerUnits(declaration, rule) {
  // A container's pseudo-elements, and whatever inherits its variables, are inside it.
  const whose = declaration.variable || rule.selector.includes("::") ? "own-" : "";
  declaration.value = declaration.value.replace(/(-?[\d.]+)(cq[whi]|dv[wh])\b/g, (_, amount, unit) => {
    const name = unit.startsWith("cq") ? whose + unit.replace("cqi", "cqw") : unit;
    return `calc(${amount} * var(--${name}))`;
  });
}

/** Each part is kept in a variable, since different rules may set the parts. @param {Declaration} declaration @param {Rule} rule */
function lowerTransform(declaration, rule) {
  const { prop, value } = declaration;
  const own = prop === "transform" ? value : `${prop}(${postcss.list.space(value).join(", ")})`;
  if (isKeyframe(rule)) {
    const parts = TRANSFORMS.map((part) => (part === prop ? own : savedTransform(part)));
    declaration.assign({ prop: "transform", value: value === "none" ? value : parts.join(" ") });
    return;
  }
  declaration.cloneBefore({ prop: `--as-${prop}`, value: value === "none" ? "initial" : own });
  declaration.assign({ prop: "transform", value: TRANSFORMS.map((part) => savedTransform(part)).join(" ") });
}

/** @param {Declaration} declaration */
function lowerContainer(declaration) {
  const [type, name] = declaration.value.split(/\s*\/\s*/).reverse();
  if (name) declaration.cloneBefore({ prop: "--container-name", value: name });
  // None of them can contain a width alone, so such a container must take its width from outside.
  declaration.cloneBefore({ prop: "contain", value: type === "size" ? "size" : "none" });
  declaration.assign({ prop: "--container-type", value: type });
}

/** @param {Declaration} missing @param {Rule} rule @param {{ prop: string, value: string }} instead */
function addFallback(missing, rule, instead) {
  const fallback = postcss.rule({ selector: rule.selector }).append(instead);
  rule.before(postcss.atRule({ name: "supports", params: `not (${missing})` }).append(fallback));
}

/** @param {string} ratio */
function heightFor(ratio) {
  return { prop: "height", value: ratio === "auto" ? ratio : `calc(var(--own-width) / (${ratio}))` };
}

/** Returns whether the page has to measure what the rule matches. @param {Rule} rule */
export function lowerDeclarations(rule) {
  let isMeasured = false;
  for (const declaration of rule.nodes.filter((node) => node.type === "decl")) {
    const { prop, value } = declaration;
    isMeasured ||= ["container", "container-type", "aspect-ratio"].includes(prop);
    lowerUnits(declaration, rule);
    if (TRANSFORMS.includes(prop)) lowerTransform(declaration, rule);
    else if (prop === "transition") declaration.value = value.replace(/translate|rotate|scale/, "transform");
    // These mean the same in a grid, and Chromium 87 knows only them in a flex box.
    else if (/^(align|justify|place)-/.test(prop))
      declaration.value = value.replace(/(?<!-)\b(start|end)/g, "flex-$1");
    else if (prop === "container" || prop === "container-type") lowerContainer(declaration);
    else if (prop === "aspect-ratio") addFallback(declaration, rule, heightFor(value));
    else if (prop.startsWith("overflow") && value === "clip")
      addFallback(declaration, rule, { prop: "overflow", value: "hidden" });
  }
  return isMeasured;
}

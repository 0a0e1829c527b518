/** Finds what the built files use that a browser at the floor lacks, by MDN's compatibility data. */

/** @import { Identifier } from "@mdn/browser-compat-data" */
import { createRequire } from "node:module";
import postcss from "postcss";
import { FLOOR } from "./floor.js";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Lists what may be used all the same, and why. */
const ALLOWED = new Set(
  Object.values({
    "static/shell/core/builtins.js supplies these": [
      ...[".at", ".findLast", ".findLastIndex", ".toReversed", ".toSorted", ".hasOwn"],
      ...["structuredClone", "reportError"],
    ],
    "older/declarations.js gives these a fallback": ["aspect-ratio", "overflow: clip", "overflow-x: clip"],
    "These are used only once the browser has shown that it can": [".share", ".showNotification"],
    "These are methods of our own": [".badge", ".ink"],
    "Each browser has its own of these": [
      "text-align: match-parent",
      "::-moz-range-thumb",
      "::-webkit-scrollbar",
      "::-webkit-slider-thumb",
      "font-family: ui-monospace",
    ],
    "Only polish is lost without these": [
      ...[
        "border-start-start-radius",
        "border-start-end-radius",
        "border-end-start-radius",
        "border-end-end-radius",
      ],
      ...["scrollbar-color", "scrollbar-width", "overscroll-behavior", "overflow-anchor"],
      ...[
        "user-select: all",
        "text-wrap",
        "text-size-adjust",
        "font-synthesis",
        "-webkit-tap-highlight-color",
      ],
    ],
  }).flat(),
);

/**
 * Names the browsers that lack a feature.
 * @param {Identifier | undefined} feature @param {string} [given] A prefix with which it is written too.
 */
function lacking(feature, given) {
  const support = feature?.__compat?.support;
  const floor = /** @type {[keyof typeof FLOOR, string][]} */ (Object.entries(FLOOR));
  return floor
    .filter(([browser, version]) => {
      const hasIt = [support?.[browser] ?? []]
        .flat()
        .some(({ version_added, version_removed, flags, prefix }) => {
          const isBy = (/** @type {unknown} */ when) =>
            Number(String(when).replace("≤", "")) <= Number(version);
          return !flags && (!prefix || prefix === given) && isBy(version_added) && !isBy(version_removed);
        });
      return support && !hasIt;
    })
    .map((browser) => browser.join(" "));
}

/** Goes by a member's name alone, so one that some old interface has too is let through. */
function newMembers() {
  /** @type {Map<string, Identifier[]>} */
  const byName = new Map();
  for (const owner of [...Object.values(javascript.builtins), ...Object.values(api)]) {
    for (const [key, member] of Object.entries(owner)) {
      const name = key.replace(/_static$/, "");
      // Members of new interfaces have names as common as our own. Their interface is what is looked for.
      const isOfOldInterface = !lacking(/** @type {Identifier} */ (owner)).length;
      if (isOfOldInterface) byName.set(name, [...(byName.get(name) ?? []), member]);
    }
  }
  return new Map(
    [...byName].flatMap(([name, all]) => (all.every((each) => lacking(each).length) ? [[name, all[0]]] : [])),
  );
}

const NEW_MEMBERS = newMembers();
const FUNCTIONS = {
  ...css.types,
  ...css.types.color,
  ...css.types.gradient,
  ...css.types["transform-function"],
};
/** @type {[RegExp, Identifier][]} */
const UNITS = [
  [/\d[dsl]v(w|h|min|max)\b/, css.types.length.viewport_percentage_units_dynamic],
  [/\dcq\w+/, css.types.length.container_query_length_units],
  [/\dr?lh\b/, css.types.length.lh],
];

/** @typedef {Generator<[name: string, feature: Identifier | undefined, prefix?: string]>} Uses */

/** @param {string} text @returns {Uses} */
function* usesInSelector(text) {
  for (const [pseudo, name] of text.matchAll(/::?([\w-]+)/g)) yield [pseudo, css.selectors[name]];
}

/** The bundler has already refused or rewritten newer syntax. @param {string} code @returns {Uses} */
function* usesInScript(code) {
  // Three dots spread what a function gives, and call no method.
  code = code.replaceAll("...", " ");
  for (const [call, name] of code.matchAll(/\.(\w\w+)(?=\()/g)) yield [call, NEW_MEMBERS.get(name)];
  for (const [name] of code.matchAll(/(?<![\w.`"#])(?:[a-z]\w{3,}(?=\()|(?<=new )[A-Z]\w+)/g))
    yield [name, javascript.builtins[name] ?? api[name]];
  for (const [whole, name] of code.matchAll(/\bIntl\.(\w+)/g)) yield [whole, javascript.builtins.Intl[name]];
  for (const [pseudo] of code.matchAll(/(?<!selector\():(has|is|where)\(/g)) yield* usesInSelector(pseudo);
  if (/\(\?<[=!]/.test(code)) yield ["lookbehind", javascript.regular_expressions.lookbehind_assertion];
}

/** @param {string} text @returns {Uses} */
function* usesInSheet(text) {
  /** @type {import("postcss").ChildNode[]} */
  const nodes = [];
  postcss.parse(text).walk((node) => void nodes.push(node));
  for (const node of nodes) {
    if (node.type === "atrule") yield [`@${node.name}`, css["at-rules"][node.name]];
    if (node.type === "rule") yield* usesInSelector(node.selector);
    if (node.type !== "decl") continue;
    const { prop } = node;
    const value = node.value.replace(/url\(.*\)|var\(--[\w-]+/g, "");
    const isPrefixed = node.parent?.some(
      (other) => other.type === "decl" && other.prop === `-webkit-${prop}`,
    );
    const prefix = isPrefixed ? "-webkit-" : undefined;
    if (ALLOWED.has(prop)) continue;
    yield [prop, css.properties[prop], prefix];
    for (const [word] of value.matchAll(/[a-z][\w-]+/g))
      yield [`${prop}: ${word}`, css.properties[prop]?.[word], prefix];
    for (const [call, name] of value.matchAll(/([\w-]+)\(/g)) yield [`${call})`, FUNCTIONS[name]];
    for (const [unit, feature] of UNITS) if (unit.test(value)) yield [`${prop}: ${value}`, feature];
  }
}

/** @param {Record<string, string>} files */
export function incompatibilities(files) {
  const faults = new Set();
  for (const [path, content] of Object.entries(files)) {
    const usesIn = path.endsWith(".js") ? usesInScript : path.endsWith(".css") && usesInSheet;
    for (const [name, feature, prefix] of usesIn ? usesIn(content) : []) {
      const browsers = ALLOWED.has(name) ? [] : lacking(feature, prefix);
      if (browsers.length) faults.add(`${path} uses ${name}, which is not in ${browsers.join(" or ")}.`);
    }
  }
  return [...faults];
}

/**
 * Rewrites selectors for Chromium 87, which has no `:is`, `:where` or `:has`, and only a simple `:not`. What
 * cannot be spelt out becomes an attribute, which the page keeps true (static/older/marks.js).
 */

/** @import { Node, Selector } from "postcss-selector-parser" */
/** @import { Mark, MarkTest } from "../../../static/older/types.js" */
import { createHash } from "node:crypto";
import { selectorSpecificity } from "@csstools/selector-specificity";
import parser from "postcss-selector-parser";

/**
 * A selector as its last compound, and the text that leads up to it.
 * @typedef {{ before: string, tag: string, simples: string[] }} Spelling
 */

/** Every selector is given this much more weight than its source, since spelling one out can add weight. */
const EXTRA = { classes: 4, tags: 2 };
const PASSING = /:(hover|active|focus(-visible|-within)?)\b|::[\w-]+/g;

/** @param {string} text */
const parse = (text) => parser().astSync(text, { lossless: false });
/** @param {Spelling} spelling */
const written = ({ before, tag, simples }) => before + (tag + simples.join("") || "*");
/** Gives a selector for all that might match at some moment. @param {string} selector */
const loosened = (selector) =>
  selector.replace(/:not\(:(hover|active|focus[\w-]*)\)/g, "").replace(PASSING, ":not(_)");

export class Selectors {
  /** Those that others depend on come first. @type {Map<string, Mark>} */
  marks = new Map();

  /** Spells out a list of selectors, for a script to find elements by. @param {string} list */
  finding(list) {
    return [...new Set(this.#spellAll(parse(list).nodes).map(written).map(loosened))].join(",");
  }

  /**
   * Spells out a list of selectors, each with the weight that it had against the others.
   * @param {string} list @param {string} [attribute] Is asked of each subject too, at no weight.
   */
  styling(list, attribute = "") {
    return parse(list).nodes.flatMap((selector) => {
      const wanted = selectorSpecificity(selector);
      return this.#spell(selector.nodes).map((spelling) => {
        const [, subject, pseudoElement] = /** @type {string[]} */ (
          /^(.*?)(::.*)?$/s.exec(written(spelling))
        );
        const start = (/(^|[ >+~])$/.test(subject) ? `${subject}*` : subject) + attribute;
        const has = selectorSpecificity(parse(start + (pseudoElement ?? "")).first);
        const [classes, tags] = [wanted.b + EXTRA.classes - has.b, wanted.c + EXTRA.tags - has.c];
        if (Math.min(classes, tags) < 0 || has.a !== wanted.a)
          throw new Error(`${selector} cannot keep its weight in older browsers. Simplify it.`);
        return start + ":not(._)".repeat(classes) + ":not(_)".repeat(tags) + (pseudoElement ?? "");
      });
    });
  }

  /** Gives the attribute's selector. @param {MarkTest} test */
  mark(test) {
    const attribute = `data-is-${createHash("sha256").update(JSON.stringify(test)).digest("hex").slice(0, 6)}`;
    this.marks.set(attribute, { attribute, ...test });
    return `[${attribute}]`;
  }

  /** @param {Selector[]} selectors @param {string} [among] */
  #spellAll(selectors, among) {
    return selectors.flatMap(({ nodes }) => this.#spell(nodes, among));
  }

  /** @param {Node[]} nodes @param {string} [among] What the subject is known to be. @returns {Spelling[]} */
  #spell(nodes, among = "*") {
    /** @type {Spelling[]} */
    let spellings = [{ before: "", tag: "", simples: [] }];
    for (const node of nodes) spellings = spellings.flatMap((spelling) => this.#add(spelling, node, among));
    return spellings;
  }

  /** @param {Spelling} spelling @param {Node} node @param {string} outer @returns {Spelling[]} */
  #add(spelling, node, outer) {
    const { before, tag, simples } = spelling;
    const and = (/** @type {string[]} */ ...more) => [{ before, tag, simples: [...simples, ...more] }];
    const among = before || tag || simples.length ? loosened(written(spelling)) : outer;
    if (node.type === "combinator") return [{ before: written(spelling) + node.value, tag: "", simples: [] }];
    if (node.type === "tag") return [{ before, tag: node.value, simples }];
    if (node.type === "universal") return [spelling];
    if (node.type !== "pseudo") return and(String(node));
    if (node.value === ":has") return and(this.#has(among, node.nodes));
    if (node.value === ":not")
      return and(...this.#spellAll(node.nodes, among).map((each) => this.#not(each)));
    if (node.value !== ":is" && node.value !== ":where") return and(String(node));
    return this.#spellAll(node.nodes, among).flatMap((choice) => {
      if (before && choice.before) return and(this.mark({ among: written(choice) }));
      if (tag && choice.tag && tag !== choice.tag) return [];
      return {
        before: before || choice.before,
        tag: tag || choice.tag,
        simples: [...simples, ...choice.simples],
      };
    });
  }

  /** @param {Spelling} spelling */
  #not(spelling) {
    const text = written(spelling);
    const isSimple = parse(text).first.length === 1 && !text.startsWith(":not");
    return `:not(${isSimple ? text : this.mark({ among: text })})`;
  }

  /** @param {string} among @param {Selector[]} relatives */
  #has(among, relatives) {
    const anchored = parse(relatives.map((relative) => `:scope ${relative}`).join(",")).nodes;
    // It may stand inside another :has(), whose anchor means nothing to the page.
    return this.mark({
      among: among.replace(/^:scope[ >+~]/, ""),
      has: this.#spellAll(anchored).map(written),
    });
  }
}

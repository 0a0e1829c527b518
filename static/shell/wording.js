/** Small turns of phrase that every game's sentences need. */

/** @import { Child } from "./dom.js" */

/** @param {number} number @param {string} one @param {string} [several] */
export function count(number, one, several = `${one}s`) {
  return `${number} ${number === 1 ? one : several}`;
}

/** "a, b and c". @param {Child[]} things @returns {Child[]} */
export function listed(things) {
  return things.map((thing, index) => [index > 0 && (index === things.length - 1 ? " and " : ", "), thing]);
}

/** @param {string} word */
export function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}

/** Keeps an earlier path working for the games that import it. New games import sdk.js. */

export { Described, h, memo as remembered, render, say, textOf } from "./core/dom.js";

/** @typedef {import("./core/dom.js").Child} Child */

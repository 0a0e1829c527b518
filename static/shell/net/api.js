/** Calls the server's HTTP routes. */

/** @import { Json } from "../types.js" */
import { language } from "../core/language.js";
import { t } from "../core/translate.js";

export class Refusal extends Error {
  /** @param {{ code: string, message: string }} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

const UNREACHABLE = {
  code: "unreachable",
  message: t("The server cannot be reached. Check your connection, and try again."),
};

/** Returns the address of a path on this server, which may live under a prefix. @param {string} path */
export function address(path) {
  return `${document.documentElement.dataset.root ?? ""}${path}`;
}

/** @type {Record<string, string>} */
const pictures = {};

/** Is called by a game's built script, which holds its small pictures. @param {Record<string, string>} more */
export function addPictures(more) {
  Object.assign(pictures, more);
}

/**
 * Returns the address of a picture under static/. It changes with the files, so a browser may keep the
 * picture.
 * @param {string} path
 */
export function pictureAddress(path) {
  return pictures[path] ?? address(`/static/${path}.svg?v=${document.documentElement.dataset.version}`);
}

/** @param {string} method @param {string} path @param {Json} [body] @returns {Promise<Json>} */
export async function request(method, path, body) {
  const headers = { "Accept-Language": language, ...(body && { "Content-Type": "application/json" }) };
  const answer = await fetch(address(`/api${path}`), { method, headers, body: body && JSON.stringify(body) })
    .then((response) => response.json())
    .catch(() => ({ error: UNREACHABLE }));
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/**
 * Returns random hex digits without `crypto.randomUUID`, which plain HTTP does not have.
 * @param {number} bytes
 */
export function randomHex(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

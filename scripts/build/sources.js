/** Lists and reads the browser's sources. Paths are relative to static/, with forward slashes. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const STATIC = fileURLToPath(new URL("../../static", import.meta.url));
export const BUILT = join(STATIC, "built");

/** @param {string} folder */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.(js|json|css|svg)$/.test(path))
    .sort();
}

const SOURCES = filesIn(STATIC).filter((path) => !path.startsWith("built/"));

/** @param {RegExp} pattern */
export function sources(pattern) {
  return SOURCES.filter((path) => pattern.test(path));
}

/** @param {string} path */
export function read(path) {
  return readFileSync(join(STATIC, path), "utf8");
}

/** The server works out the same, to tell whether what was built is current. */
export function digest() {
  return createHash("sha256").update(SOURCES.map(read).join("")).digest("hex");
}

/** Gives a picture as an address that needs no request. @param {string} path */
export function dataAddress(path) {
  return `data:image/svg+xml,${read(path).replace(/\s+/g, " ").replace(/[%#]/g, encodeURIComponent)}`;
}

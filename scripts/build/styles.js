/** Joins and minifies the style sheets, each as it is written and again for older browsers. */

import { posix } from "node:path";
import { Features, transform } from "lightningcss";
import { AS_WRITTEN, FLOOR } from "./floor.js";
import { lowerSheet } from "./older/sheet.js";
import { dataAddress, read, sources } from "./sources.js";

/** Matches the sheets that a page links by their own names. The rest go by their folder's all.css. */
const SINGLE = /^\w+\/(story|lesson|replay)\/.+\.css$|^afterwards\/css\/(awards|charts)\.css$/;

/** Stands for the way from a built sheet back to static/, which is longer from an older one. */
const TO_SOURCES = "%STATIC%";

/** Puts a sheet's drawings inside it, and points it at whatever else lies beside its source. @param {string} path */
function withPictures(path) {
  return read(path).replace(/url\((["']?)(?![a-z]+:|[#/%])([^"')]+)\1\)/g, (_, _quote, address) => {
    const file = posix.join(path, "..", address);
    return `url(${JSON.stringify(file.endsWith(".svg") ? dataAddress(file) : TO_SOURCES + file)})`;
  });
}

/** @param {string} filename @param {string} css @param {Record<string, string>} browsers */
function minified(filename, css, browsers) {
  const targets = Object.fromEntries(
    Object.entries(browsers).map(([name, version]) => {
      const [major, minor = 0] = version.split(".").map(Number);
      return [name, (major << 16) | (minor << 8)];
    }),
  );
  // It would turn these into rules for each language, which beat the rules that should override them.
  const exclude = Features.LogicalProperties | Features.Nesting;
  const code = Buffer.from(css.replaceAll(TO_SOURCES, "../".repeat(filename.split("/").length)));
  return String(transform({ filename, code, minify: true, targets, exclude }).code);
}

export async function buildStyles() {
  /** @type {Record<string, string>} */
  const sheets = Object.fromEntries(sources(SINGLE).map((path) => [path, withPictures(path)]));
  for (const path of sources(/^\w+\/css\/[^/]+\.css$/)) {
    const all = posix.join(path, "../all.css");
    sheets[all] = (sheets[all] ?? "") + withPictures(path);
  }
  /** @type {Record<string, string>} */
  const files = {};
  for (const [path, css] of Object.entries(sheets)) {
    const older = await lowerSheet(path === "shell/css/all.css" ? read("older/defaults.css") + css : css);
    files[path] = minified(path, css, AS_WRITTEN);
    files[`older/${path}`] = minified(`older/${path}`, older.css, FLOOR);
    files[`older/${path}.json`] = JSON.stringify(older.chores);
  }
  return files;
}

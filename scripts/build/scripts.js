/** Joins the modules into a few minified files, which keep the paths of those that a page names. */

import { join, relative, sep } from "node:path";
import { rolldown } from "rolldown";
import { FLOOR } from "./floor.js";
import { dataAddress, read, STATIC, sources } from "./sources.js";

/** Matches what a template names, and what a page imports by its game's id. */
const ENTRY = /^\w+\/(pages\/[\w-]+|game|story\/(story|chance)|lesson\/taps)\.js$|^lesson\/page\.js$/;
/** Matches the parts of pages that are kept beside them. */
const NOT_A_PAGE = /\/(pasted|your-\w+)\.js$/;

/** @param {string} id */
const pathOf = (id) => relative(STATIC, id).replaceAll(sep, "/");

/** A sprite stays a file, since `<use>` takes no data: address. @param {string} path */
const isWhole = (path) => !read(path).includes("<symbol");

/** @type {Record<string, string>} */
const MOVED = JSON.parse(read("shell/moved.json"));

/**
 * Lets a game import a helper by an earlier path, as the server does.
 * @type {import("rolldown").Plugin}
 */
const earlierPaths = {
  name: "earlier-paths",
  resolveId(source, importer) {
    const moved = importer && MOVED[pathOf(join(importer, "..", source))];
    return moved ? join(STATIC, "shell", moved) : null;
  },
};

/**
 * Puts a game's pieces and tiles in its script, since each would cost a request.
 * @type {import("rolldown").Plugin}
 */
const smallPictures = {
  name: "small-pictures",
  transform(code, id) {
    const game = /^(\w+)\/game\.js$/.exec(pathOf(id))?.[1];
    if (!game) return null;
    const pictures = sources(new RegExp(`^${game}/art/.+/.+\\.svg$`)).filter(isWhole);
    const table = Object.fromEntries(pictures.map((path) => [path.replace(/\.svg$/, ""), dataAddress(path)]));
    return `import { addPictures } from "../shell/net/api.js";addPictures(${JSON.stringify(table)});${code}`;
  },
};

/** Left alone, the bundler makes a file for each set of pages that share a module. Each takes its imports too. */
const GROUPS = {
  "every-page": /^shell\/pages\/every-page\.js|\0/,
  shell: /^shell\/(?!pages\/|.*\/sheets\/)/,
  afterwards: /^afterwards\/sdk\.js/,
  ...Object.fromEntries(sources(/^\w+\/game\.js$/).map((path) => [path, new RegExp(`^${path}`)])),
};
const groups = Object.entries(GROUPS).map(([name, pattern], place, all) => ({
  name,
  priority: all.length - place,
  test: (/** @type {string} */ id) => pattern.test(pathOf(id)),
}));

/** Gives the files, and for each entry all that it imports at once. */
export async function buildScripts() {
  const entries = sources(ENTRY).filter((path) => !NOT_A_PAGE.test(path));
  const bundle = await rolldown({
    cwd: STATIC,
    input: Object.fromEntries(entries.map((path) => [path.replace(/\.js$/, ""), join(STATIC, path)])),
    plugins: [earlierPaths, smallPictures],
    preserveEntrySignatures: "allow-extension",
    transform: { target: Object.entries(FLOOR).map((browser) => browser.join("")) },
    checks: { pluginTimings: false },
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
  // With no hash in their names, an edit changes only the files that hold it.
  const { output } = await bundle.generate({
    minify: true,
    chunkFileNames: ({ name, facadeModuleId }) =>
      facadeModuleId ? pathOf(facadeModuleId) : `shared/${name}.js`,
    codeSplitting: { groups },
  });
  const chunks = new Map(output.flatMap((file) => (file.type === "chunk" ? [[file.fileName, file]] : [])));
  /** @param {string} path @returns {string[]} */
  const importsOf = (path) => chunks.get(path)?.imports.flatMap((each) => [...importsOf(each), each]) ?? [];
  return {
    files: Object.fromEntries([...chunks].map(([path, { code }]) => [path, code])),
    imports: Object.fromEntries(entries.map((path) => [path, [...new Set(importsOf(path))]])),
  };
}

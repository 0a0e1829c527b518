/** Writes static/built: `npm run build`. With `--check` it only says whether that is current and compatible. */

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { incompatibilities } from "./compatibility.js";
import { buildScripts } from "./scripts.js";
import { BUILT, digest, filesIn, read, sources } from "./sources.js";
import { buildStyles } from "./styles.js";

const { files: scripts, imports } = await buildScripts();
const manifest = JSON.stringify({ sources: digest(), imports }, null, 2);
/** @type {Record<string, string>} */
const files = { ...scripts, ...(await buildStyles()), "manifest.json": `${manifest}\n` };
const atFloor = Object.entries(files).filter(([path]) => path.endsWith(".js") || path.startsWith("older/"));
// These are served as they are.
const unbuilt = sources(/^installing\//).map((path) => [path, read(path)]);
const faults = incompatibilities(Object.fromEntries([...atFloor, ...unbuilt]));

if (process.argv.includes("--check")) {
  const kept = filesIn(BUILT);
  const isKept = (/** @type {string} */ path) => readFileSync(join(BUILT, path), "utf8") === files[path];
  if (kept.length !== Object.keys(files).length || !kept.every(isKept))
    faults.push("static/built is out of date. Run `npm run build`, and commit what it writes.");
} else {
  rmSync(BUILT, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(BUILT, path)), { recursive: true });
    writeFileSync(join(BUILT, path), content);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;

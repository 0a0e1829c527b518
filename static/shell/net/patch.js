/** @import { Json } from "../types.js" */

/**
 * Applies, in place, the three JSON Patch operations that the server uses.
 * @param {Json} document
 * @param {{ op: "add" | "remove" | "replace", path: string, value?: unknown }[]} patch
 */
export function applyPatch(document, patch) {
  for (const { op, path, value } of patch) {
    const steps = path.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const key = steps[steps.length - 1];
    const parent = steps.slice(1, -1).reduce((within, step) => within[step], document);
    if (op === "replace" || (op === "add" && !Array.isArray(parent))) parent[key] = value;
    else if (op === "add") parent.splice(Number(key), 0, value);
    else if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  }
}

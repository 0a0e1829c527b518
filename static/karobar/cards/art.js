/** The drawings, and the colour and pattern that go with a space. */

/** @import { Space } from "../types.js" */
import { pictureAddress } from "../../shell/api.js";
import { h } from "../../shell/dom.js";

/** @param {string} sprite @param {string} id @param {string} viewBox */
function drawing(sprite, id, viewBox) {
  const use = h("use", { href: `${pictureAddress(`karobar/art/${sprite}`)}#${id}`, width: 96, height: 64 });
  return h("svg.art", { viewBox, "aria-hidden": true }, use);
}

/** @param {Space} space */
export function spaceArt({ name, kind }) {
  const own = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll(" ", "-");
  return drawing(
    "spaces",
    kind === "city" || kind === "utility" ? own : kind,
    kind === "city" ? "0 0 96 64" : "16 0 64 64",
  );
}

/** @param {string} id Of a Dispatch or a Headline. */
export function storyArt(id) {
  return drawing("stories", id, "0 0 96 64");
}

/** The class that gives an element the space's colour and pattern. @param {Space} space */
export function inCircuit({ circuit, kind }) {
  return { [`in-${circuit ?? kind}`]: true };
}

/** Provides the drawings, and the colour and pattern that go with a space. */

/** @import { Space } from "../types.js" */
import { h, icon, pictureAddress } from "../../shell/sdk.js";

export const BUILDING_ICONS = ["shop", "block", "tower"];

/** @param {string} sprite @param {string} id @param {string} viewBox */
function drawing(sprite, id, viewBox) {
  const use = h("use", { href: `${pictureAddress(`karobar/art/${sprite}`)}#${id}`, width: 96, height: 64 });
  return h("svg.art", { viewBox, "aria-hidden": true }, use);
}

/** @param {Space} space */
export function spaceArt({ slug, kind }) {
  return drawing(
    "spaces",
    kind === "city" || kind === "utility" ? slug : kind,
    kind === "city" ? "0 0 96 64" : "16 0 64 64",
  );
}

/** @param {number} height 1 for a Shop, up to 3 for a Tower. */
export function buildingIcon(height) {
  return icon(BUILDING_ICONS[height - 1]);
}

/** @param {string} id Of a Dispatch or a Headline. */
export function storyArt(id) {
  return drawing("stories", id, "0 0 96 64");
}

/** Returns the class that gives an element the space's colour and pattern. @param {Space} space */
export function inCircuit({ circuit, kind }) {
  return { [`in-${circuit ?? kind}`]: true };
}

/** Handles Karuba's keyboard shortcuts. */

/** @import { Table } from "../table.js" */
import { optionFor } from "../../shell/sdk.js";
import { pickUp, targets } from "../board/squares.js";
import { options } from "./dock.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowup: [0, -1], arrowright: [1, 0], arrowdown: [0, 1], arrowleft: [-1, 0] };

/** @param {Table} table @param {string} key */
export function shortcut(table, key) {
  if (key in ARROWS) return () => moveCursor(table, ARROWS[key]);
  const colour = table.data.colours[Number(key) - 1];
  if (colour) return () => pickUp(table, colour);
  return optionFor(table.session, options(table), key);
}

/**
 * Moves the cursor to the nearest square that way. The first arrow only brings the focus to the island.
 * @param {Table} table @param {[number, number]} way
 */
function moveCursor(table, [across, down]) {
  const all = targets(table);
  const from = all.find(({ id }) => id === table.cursor) ?? all[0];
  if (!from) return;
  const ahead = all
    .map(({ id, square }) => {
      const [x, y] = [square.x - from.square.x, square.y - from.square.y];
      return { id, forward: x * across + y * down, aside: Math.abs(x * down + y * across) };
    })
    .filter(({ forward }) => forward > 0)
    .sort((one, other) => one.forward + 2 * one.aside - (other.forward + 2 * other.aside));
  const { id } = (document.activeElement?.closest(".squares") && ahead[0]) || from;
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-square="${id}"]`))?.focus();
}

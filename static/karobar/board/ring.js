/** Places each space on the 11 × 11 grid, clockwise from the bottom right. */

const SPACES = 40;

/** @param {number} space */
export function onRing(space) {
  const [side, along] = [Math.floor(space / 10), space % 10];
  const [row, column] = [
    [11, 11 - along],
    [11 - along, 1],
    [1, 1 + along],
    [1 + along, 11],
  ][side];
  return { area: `${row} / ${column}`, side: along ? ["south", "west", "north", "east"][side] : "corner" };
}

/** @param {number} space Any whole number. */
export function wrapped(space) {
  return ((space % SPACES) + SPACES) % SPACES;
}

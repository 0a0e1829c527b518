/** Works out where things go on a chart, in percentages, so that a chart stretches and its text does not. */

/** @param {number} share */
export function percent(share) {
  return `${share.toFixed(2)}%`;
}

/**
 * Returns round whole numbers that cover both ends, in about the given number of steps.
 * @param {number} low @param {number} high
 */
export function ticks(low, high, steps = 4) {
  const rough = Math.max(1, (high - low) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power * 1.4 >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * Moves each place as little as keeps it `gap` from the next and within 0 to 100.
 * @param {number[]} places @param {number} gap
 */
export function spread(places, gap) {
  const order = places.map((_, index) => index).sort((one, other) => places[one] - places[other]);
  const moved = [...places];
  const apart = Math.min(gap, 100 / places.length);
  let edge = -apart;
  for (const index of order) moved[index] = edge = Math.max(moved[index], edge + apart);
  edge = 100 + apart;
  for (const index of order.reverse()) moved[index] = edge = Math.min(moved[index], edge - apart);
  return moved;
}

// The toy game of bench/server/toy.py, for the peers.

export const SEATS = 4;
export const MOVES = Number(process.env.MOVES);
const CELLS = 64;

export function newCells() {
  return Array.from({ length: CELLS }, (_, id) => ({
    id,
    name: `Market ${id}`,
    owner: -1,
    level: 0,
    value: 100 + id,
  }));
}

/** @param {unknown} cell */
export function isCell(cell) {
  return Number.isInteger(cell) && Number(cell) >= 0 && Number(cell) < CELLS;
}

/**
 * @param {{cells: ReturnType<typeof newCells>, scores: number[], left: number}} state
 * @param {{number: number}} secret @param {number} seat @param {number} id
 */
export function claim(state, secret, seat, id) {
  const cell = state.cells[id];
  cell.owner = seat;
  cell.level += 1;
  state.scores[seat] += cell.value;
  state.left -= 1;
  secret.number = (secret.number * 31 + id + 1) % 9973;
}

/** Derives the draws from a seed, as docs/reference/chance.md lays down. */

import { hmac, sha256 } from "./sha256.js";

const SPAN = 1n << 64n;

/** @param {string} hex */
function fromHex(hex) {
  if (!/^([0-9a-f]{2})+$/i.test(hex)) throw new TypeError(`Not hex: ${hex}`);
  return (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

/** @param {number[]} bytes */
export function toHex(bytes) {
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} seed */
export function commitmentOf(seed) {
  return toHex(sha256(fromHex(seed)));
}

export class Stream {
  #position = 0n;

  /** @param {string} seed @param {string[]} entropy */
  constructor(seed, entropy) {
    this.key = sha256([
      ...fromHex(seed),
      ...entropy.map(fromHex).flatMap((bytes) => [bytes.length, ...bytes]),
    ]);
  }

  /** @param {bigint} below */
  draw(below) {
    if (below < 1n || below > SPAN) throw new RangeError(`Nothing is drawn below ${below}`);
    for (;;) {
      const counter = fromHex((this.#position++).toString(16).padStart(16, "0"));
      const number = BigInt(`0x${toHex(hmac(this.key, counter).slice(0, 8))}`);
      if (number < SPAN - (SPAN % below)) return number % below;
    }
  }
}

/** @template T @param {T[]} items @param {number[]} swaps The shuffle's draws. */
export function shuffled(items, swaps) {
  const order = [...items];
  for (const [done, other] of swaps.entries()) {
    const place = order.length - 1 - done;
    [order[place], order[other]] = [order[other], order[place]];
  }
  return order;
}

/**
 * Computes SHA-256 (FIPS 180-4) and its HMAC (RFC 2104), since a page on plain HTTP has no `crypto.subtle`.
 */

const BLOCK = 64;

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** Returns the first 32 bits after the point. @param {number} root */
const fraction = (root) => (root % 1) * 2 ** 32;
const START = Uint32Array.from(PRIMES.slice(0, 8), (prime) => fraction(Math.sqrt(prime)));
const ROUNDS = Uint32Array.from(PRIMES, (prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} by */
const turned = (word, by) => (word >>> by) | (word << (32 - by));

/**
 * Mixes one block into the hash. Sums wrap at 32 bits as they are stored.
 * @param {Uint32Array} hash @param {DataView} block
 */
function compress(hash, block) {
  const words = new Uint32Array(64);
  for (let at = 0; at < 16; at++) words[at] = block.getUint32(at * 4);
  for (let at = 16; at < 64; at++) {
    const [far, near] = [words[at - 15], words[at - 2]];
    const mixed =
      (turned(far, 7) ^ turned(far, 18) ^ (far >>> 3)) +
      (turned(near, 17) ^ turned(near, 19) ^ (near >>> 10));
    words[at] = words[at - 16] + words[at - 7] + mixed;
  }
  const state = hash.slice();
  for (let at = 0; at < 64; at++) {
    const [a, b, c, , e, f, g, last] = state;
    const one =
      last + (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[at] + words[at];
    const other = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    state.copyWithin(1, 0);
    state[0] = one + other;
    state[4] += one;
  }
  for (let at = 0; at < 8; at++) hash[at] += state[at];
}

/** @param {number[]} bytes @returns {number[]} */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
  padded.set([...bytes, 0x80]);
  new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  const hash = START.slice();
  for (let at = 0; at < padded.length; at += BLOCK) compress(hash, new DataView(padded.buffer, at));
  return [...hash].flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));
}

/** @param {number[]} key Of at most 64 bytes. @param {number[]} message */
export function hmac(key, message) {
  const masked = (/** @type {number} */ mask) =>
    Array.from({ length: BLOCK }, (_, at) => (key[at] ?? 0) ^ mask);
  return sha256([...masked(0x5c), ...sha256([...masked(0x36), ...message])]);
}

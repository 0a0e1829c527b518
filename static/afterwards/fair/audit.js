/** Works a record's draws out afresh, and compares them with the record and with what the table showed. */

/** @import { GameEvent, Seat } from "../../shell/types.js" */
import { commitmentOf, Stream, shuffled } from "./stream.js";

/**
 * What a game does with the draws of one purpose. Its `story/chance.js` gives these from `uses`.
 * @typedef {object} Use
 * @property {string} title
 * @property {boolean} [dice] They are thrown in pairs.
 * @property {boolean} [seats] Each is a seat.
 * @property {{ id: string, name: string }[]} [pack] They shuffle this, and later whatever comes back of it.
 * @property {(number | string)[]} [shown] The dice, seats or ids that the table showed, in order.
 *
 * @typedef {Record<string, Use>} Uses
 * @typedef {{ purpose: string, below: number, value: number }} Draw
 * @typedef {{ commitment: string, entropy: string[], seats: (Seat & { entropy: string | null })[] }} Sealed
 * @typedef {Sealed & { seed: string, draws: Draw[], rules_versions: number[], options: Record<string, string> }} GameRecord
 * @typedef {Use & { draws: Draw[] }} Drawn
 */

/** @param {GameEvent[]} events @returns {Use} */
export function firstPlayer(events) {
  const shown = events.filter(({ type }) => type === "began").map(({ first }) => first);
  return { title: "Who went first", seats: true, shown };
}

/** Each fault is a sentence, or null. @param {GameRecord} record @param {Uses} uses */
export function audit(record, uses) {
  const stream = new Stream(record.seed, record.entropy);
  const draws = record.draws.map((draw) => ({ ...draw, value: Number(stream.draw(BigInt(draw.below))) }));
  const wrong = draws.findIndex(({ value }, at) => value !== record.draws[at].value);
  const fromSeats = record.seats.flatMap(({ entropy }) => entropy ?? []);
  const ownEntropy =
    fromSeats.every((value, at) => value === record.entropy[at]) &&
    record.entropy.length <= fromSeats.length + 1;
  /** @type {Drawn[]} */
  const drawn = [...new Set([...Object.keys(uses), ...draws.map(({ purpose }) => purpose)])].map(
    (purpose) => ({
      ...(uses[purpose] ?? { title: `Drawn for “${purpose}”` }),
      draws: draws.filter((draw) => draw.purpose === purpose),
    }),
  );
  return {
    commitment: commitmentOf(record.seed),
    drawn,
    drawsFault: !ownEntropy
      ? "The entropy in the record is not what the players gave."
      : wrong < 0
        ? null
        : `Draw ${wrong + 1} is recorded as ${record.draws[wrong].value}, but the seed gives ${draws[wrong].value}.`,
    tableFault: drawn.map(tableFault).find(Boolean) ?? null,
  };
}

/** A shuffle of n things draws below n, n − 1 and so on down to 2. @param {Draw[]} draws */
export function shufflesOf(draws) {
  const ends = draws.flatMap(({ below }, at) => (below === 2 || at === draws.length - 1 ? at + 1 : []));
  return ends.map((end, index) => draws.slice(ends[index - 1] ?? 0, end));
}

/** @template T @param {T[]} items @param {Draw[]} shuffle */
export function inOrder(items, shuffle) {
  return shuffled(
    items,
    shuffle.map(({ value }) => value),
  );
}

/** @param {Drawn} drawn */
function tableFault({ title, dice, pack, shown, draws }) {
  let outcomes = /** @type {(number | string)[]} */ (draws.map(({ value }) => (dice ? value + 1 : value)));
  if (dice && draws.some(({ below }) => below !== 6)) return `${title}: one of them did not have six faces.`;
  if (pack) {
    const shuffles = shufflesOf(draws);
    const whole = shuffles.every((shuffle) =>
      shuffle.every(({ below }, at) => below === shuffle.length + 1 - at),
    );
    if (!whole || shuffles[0]?.length !== pack.length - 1)
      return `${title}: that is no shuffle of the whole pack.`;
    outcomes = inOrder(pack, shuffles[0]).map(({ id }) => id);
  }
  if (!shown) return null;
  // Only the first time through a pack: what goes into a later shuffle depends on the play.
  const length = pack ? Math.min(shown.length, pack.length) : Math.max(shown.length, outcomes.length);
  const at = Array.from({ length }).findIndex((_, index) => shown[index] !== outcomes[index]);
  if (at < 0) return null;
  return `${title}: number ${at + 1} was shown as ${shown[at] ?? "nothing"}, but the seed gives ${outcomes[at] ?? "nothing"}.`;
}

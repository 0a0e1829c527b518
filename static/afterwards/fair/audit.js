/** Works a record's draws out afresh, and compares them with the record and with what the table showed. */

/** @import { Seat } from "../../shell/types.js" */
import { t, tc } from "../../shell/core/translate.js";
import { commitmentOf, Stream, shuffled } from "./stream.js";

// Games import it from here as well as from the SDK.
export { firstPlayer } from "./first-player.js";

/**
 * Describes what a game does with the draws of one purpose. Its `story/chance.js` gives these from `uses`.
 * @typedef {object} Use
 * @property {string} title
 * @property {boolean} [dice] They are thrown in pairs.
 * @property {boolean} [seats] Each is a seat.
 * @property {{ id: string, name: string }[]} [pack] They shuffle this, and later whatever comes back of it.
 * @property {(number | string)[][]} [among] Each picks one name or number from a list of its own, which the table was told.
 * @property {string[]} [names] Gives the name of each number in `among`.
 * @property {(number | string)[]} [shown] The dice, seats, ids or names that the table showed, in order.
 * @typedef {Record<string, Use>} Uses
 * @typedef {{ purpose: string, below: number, value: number }} Draw
 * @typedef {{ commitment: string, entropy: string[], seats: (Seat & { entropy: string | null })[] }} Sealed
 * @typedef {Sealed & { seed: string, draws: Draw[], rules_versions: number[], options: Record<string, string> }} GameRecord
 * @typedef {Use & { draws: Draw[] }} Drawn
 */

/**
 * Runs the checks on a record. Each gives its fault as a sentence, or null.
 * @param {GameRecord} record @param {Uses} uses
 */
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
      // Translators: Heads some random numbers. {purpose} is a code from the game's record, such as "die".
      ...(uses[purpose] ?? { title: t("Drawn for “{purpose}”", { purpose }) }),
      draws: draws.filter((draw) => draw.purpose === purpose),
    }),
  );
  return {
    commitment: commitmentOf(record.seed),
    drawn,
    drawsFault: !ownEntropy
      ? t("The entropy in the record is not what the players gave.")
      : wrong < 0
        ? null
        : wrongDrawWords(wrong, record.draws[wrong].value, draws[wrong].value),
    tableFault: drawn.map(tableFault).find(Boolean) ?? null,
  };
}

/** @param {number} at @param {number} recorded @param {number} correct */
function wrongDrawWords(at, recorded, correct) {
  // Translators: "Draw" is a noun: one random number. Each placeholder is a number.
  return t("Draw {number} is recorded as {recorded}, but the seed gives {correct}.", {
    number: at + 1,
    recorded,
    correct,
  });
}

/** Returns what a player calls an outcome, which may be an id. @param {Use} use @param {number | string} outcome */
export function nameOf({ pack, names }, outcome) {
  return pack?.find(({ id }) => id === outcome)?.name ?? names?.[Number(outcome)] ?? outcome;
}

/**
 * Finds the shuffles among the draws. A shuffle of n things draws below n, n − 1 and so on down to 2.
 * @param {Draw[]} draws
 */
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
function tableFault(drawn) {
  const { title, dice, pack, among, shown, draws } = drawn;
  let outcomes = /** @type {(number | string)[]} */ (draws.map(({ value }) => (dice ? value + 1 : value)));
  if (dice && draws.some(({ below }) => below !== 6)) {
    // Translators: {title} is "The dice".
    return t("{title}: one of them did not have six faces.", { title });
  }
  if (among) {
    if (draws.some(({ below }, at) => below !== among[at]?.length)) {
      // Translators: {title} is a heading, such as "The Lots". A draw picks one thing from a list at random.
      return t("{title}: a draw does not fit its list.", { title });
    }
    outcomes = draws.map(({ value }, at) => among[at][value]);
  }
  if (pack) {
    const shuffles = shufflesOf(draws);
    const whole = shuffles.every((shuffle) =>
      shuffle.every(({ below }, at) => below === shuffle.length + 1 - at),
    );
    if (!whole || shuffles[0]?.length !== pack.length - 1) {
      // Translators: {title} names a pack of cards or tiles.
      return t("{title}: that is no shuffle of the whole pack.", { title });
    }
    outcomes = inOrder(pack, shuffles[0]).map(({ id }) => id);
  }
  if (!shown) return null;
  // Only the first time through a pack: what goes into a later shuffle depends on the play.
  const length = pack ? Math.min(shown.length, pack.length) : Math.max(shown.length, outcomes.length);
  const at = Array.from({ length }).findIndex((_, index) => shown[index] !== outcomes[index]);
  if (at < 0) return null;
  const [seen, correct] = [shown[at], outcomes[at]].map((outcome) =>
    // Translators: Stands in for a missing card or number in "… was shown as {seen}, but the seed gives {correct}."
    outcome === undefined || outcome === null ? tc("no outcome", "nothing") : nameOf(drawn, outcome),
  );
  // Translators: {title} is a heading, such as "The dice", and {number} says which of them. {seen} and {correct}
  // are each a number, a name or "nothing".
  return t("{title}: number {number} was shown as {seen}, but the seed gives {correct}.", {
    title,
    number: at + 1,
    seen,
    correct,
  });
}

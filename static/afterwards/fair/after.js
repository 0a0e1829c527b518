/** Draws the fair-play page once the seed has been revealed. */

import { h } from "../../shell/core/dom.js";
import { language } from "../../shell/core/language.js";
import { t, tc, tn } from "../../shell/core/translate.js";
import { listed } from "../../shell/text/wording.js";
/** @import { Child } from "../../shell/core/dom.js" */
/** @import { GameRecord, Uses } from "./audit.js" */
/** @import { Finding } from "./words.js" */
import { icon } from "../../shell/ui/controls.js";
import { redraw } from "../../shell/ui/redraw.js";
import { downloadButton, episode, recordName } from "../page.js";
import { audit } from "./audit.js";
import { diceEpisode } from "./dice.js";
import { listing } from "./listing.js";
import { banner, entropyList, hex, limits, SIGNS, VERBATIM } from "./words.js";

/** @typedef {{ finding: Finding, title: string, body: Child }} Check */

const SAID = {
  // Translators: For a screen reader, before the title of a check that succeeded.
  holds: [tc("check", "Passed:"), " "],
  fails: [tc("check", "Failed:"), " "],
  unknown: [tc("check", "Not checked:"), " "],
  sealed: null,
};
let typed = "";

/** @param {string} about @param {GameRecord} record @param {Uses | null} uses Null under other rules. @param {string | undefined} kept */
export function after(about, record, uses, kept) {
  let found;
  try {
    found = audit(record, uses ?? {});
  } catch {
    return () =>
      banner(
        "fails",
        about,
        t("This record cannot be read"),
        t("Its seed, entropy or draws are not numbers that a game could have."),
      );
  }
  const { commitment, drawn, drawsFault, tableFault } = found;
  const dice = drawn.find((each) => each.dice && each.draws.length > 1);
  const details = [dice && diceEpisode(dice.draws), listing(drawn, record.seats)];
  return () => {
    const seen = seenCheck(commitment, kept);
    const checks = [
      seedCheck(record, commitment),
      seen,
      drawsCheck(record, drawsFault),
      ...(uses && !drawn.some(({ shown }) => shown) ? [] : [tableCheck(uses, tableFault)]),
    ];
    const failed = checks.find(({ finding }) => finding === "fails");
    // Translators: A pass is success in the checks of fair play.
    const proves = failed ? t("What a pass would have shown") : t("What it proves");
    const caveat = seen.finding === "unknown" && [
      " ",
      t("To be sure that the seed came first, compare the commitment from the lobby below."),
    ];
    return [
      failed
        ? banner(
            "fails",
            about,
            // Translators: The game failed the checks of fair play.
            t("This game does not check out"),
            // Translators: {failure} is a sentence with no full stop, which says what is wrong. "Its" is the game's.
            t("{failure}. Do not trust its rolls and shuffles.", { failure: failed.title }),
          )
        : banner("holds", about, t("Every draw checks out"), [
            t("This device has just worked out the whole game’s luck again, and got the same."),
            caveat,
          ]),
      episode(
        // Translators: A heading: the tests of fair play.
        t("The checks"),
        // Translators: This defines seed, commitment and entropy. Use the same three words all over the fair-play page.
        t(
          "All the luck came from a secret number, the seed. The server showed its fingerprint, the commitment, before the game, and the players stirred in random numbers of their own, the entropy.",
        ),
        h("ol.checks", checks.map(checkItem)),
      ),
      limits(t("What that means"), proves),
      !drawsFault && !tableFault && details,
      episode(
        t("Check it yourself"),
        t(
          "The record holds the seed, every draw and every move. This command checks them all, on any computer with Karavan.",
        ),
        h(
          "code.command",
          VERBATIM,
          `karavan verify ${recordName()} --commitment ${pasted() ?? kept ?? "THE_ONE_YOU_SAW"}`,
        ),
        h("div.onward", downloadButton()),
      ),
    ];
  };
}

/** @param {Check} check */
function checkItem({ finding, title, body }) {
  const heading = h("h3", h("span.unseen", SAID[finding]), title);
  return h("li", { "data-finding": finding }, h("span.medal", icon(SIGNS[finding])), h("div", heading, body));
}

/** @param {[string, string][]} values */
function valueList(values) {
  return h(
    "dl.values",
    values.map(([name, digits]) => h("div", h("dt", name), h("dd", hex(digits)))),
  );
}

/** @param {GameRecord} record @param {string} commitment @returns {Check} */
function seedCheck(record, commitment) {
  /** @type {[string, string][]} */
  const values = [
    [t("The seed, now opened"), record.seed],
    // Translators: "Its" is the seed's.
    [t("Its fingerprint (SHA-256)"), commitment],
  ];
  if (commitment === record.commitment)
    return { finding: "holds", title: t("The seed matches the commitment"), body: valueList(values) };
  const body = valueList([...values, [t("The commitment"), String(record.commitment)]]);
  return { finding: "fails", title: t("The seed does not match the commitment"), body };
}

/** Returns what has been typed, if it is a whole commitment. */
function pasted() {
  const digits = typed
    .replace(/[\s:-]/g, "")
    .toLowerCase()
    .replace(/^0x/, "");
  return /^[0-9a-f]{64}$/.test(digits) ? digits : null;
}

/** @param {string} commitment @param {string | undefined} kept @returns {Check} */
function seenCheck(commitment, kept) {
  const oninput = (/** @type {Event} */ { target }) => {
    typed = /** @type {HTMLInputElement} */ (target).value;
    redraw();
  };
  const input = h("input", {
    value: typed,
    oninput,
    dir: "ltr",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const own = pasted();
  const answer = own
    ? own === commitment
      ? t("That is the same one.")
      : t("That is another one. Is it this room’s, and copied exactly?")
    : typed.trim() && t("A commitment is 64 characters, from 0 to 9 and a to f.");
  const field = h(
    "div",
    h("label.field", t("Paste a commitment to compare"), input),
    h("p.note", { "aria-live": "polite" }, answer),
  );
  const seen = [kept, own].flatMap((each) => each ?? []);
  const other = seen.find((each) => each !== commitment);
  if (other) {
    // Translators: A label over a commitment: the one that this browser saw before the game.
    const saw = t("This browser saw");
    // Translators: A label over a commitment: the one that the reader pasted in.
    const gave = t("You gave");
    const body = [valueList([[other === kept ? saw : gave, other]]), field];
    return { finding: "fails", title: t("It is not the commitment from before the game"), body };
  }
  const words = kept
    ? t("This browser saw the same one when it first came to the table.")
    : t("This browser did not see the lobby. Ask a player who noted the commitment there.");
  const title = seen.length
    ? t("It is the commitment from before the game")
    : t("Is it the commitment from before the game?");
  return { finding: seen.length ? "holds" : "unknown", title, body: [h("p", words), field] };
}

/** @param {GameRecord} record @param {string | null} fault @returns {Check} */
function drawsCheck(record, fault) {
  if (fault)
    // Translators: A draw is one random number, such as the roll of one die.
    return { finding: "fails", title: t("The draws do not follow from the seed"), body: h("p.error", fault) };
  if (!record.draws.length)
    return { finding: "holds", title: t("This game left nothing to chance"), body: null };
  // Translators: A draw is one random number, such as the roll of one die.
  const title = tn(
    "The seed and the players’ entropy give all {count} draw",
    "The seed and the players’ entropy give all {count} draws",
    record.draws.length,
  );
  return { finding: "holds", title, body: entropyList(record, false) };
}

/** @param {Uses | null} uses @param {string | null} fault @returns {Check} */
function tableCheck(uses, fault) {
  if (fault)
    return { finding: "fails", title: t("The table did not show what was drawn"), body: h("p.error", fault) };
  if (!uses) {
    const body = h("p", t("The game was played under other rules than this server now has."));
    return { finding: "unknown", title: t("Did the table show what was drawn?"), body };
  }
  const compared = Object.values(uses).flatMap(({ title, shown }) => (shown ? midSentence(title) : []));
  // Translators: {titles} lists headings, such as "The dice".
  const words = t("Compared with the game’s own log: {titles}.", { titles: listed(compared, "comma") });
  const body = h("p", words);
  return { finding: "holds", title: t("The table showed what was drawn"), body };
}

/**
 * Takes the capital off an English title. Another language's capitals are left to its translator.
 * @param {string} title
 */
function midSentence(title) {
  return language === "en" ? title.replace(/^./, (first) => first.toLowerCase()) : title;
}

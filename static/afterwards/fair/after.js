/** The fair-play page once the seed is out. */

/** @import { Child } from "../../shell/dom.js" */
/** @import { GameRecord, Uses } from "./audit.js" */
/** @import { Finding } from "./words.js" */
import { icon } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { redraw } from "../../shell/screen.js";
import { count } from "../../shell/wording.js";
import { downloadButton, episode, recordName } from "../page.js";
import { audit } from "./audit.js";
import { diceEpisode } from "./dice.js";
import { listing } from "./listing.js";
import { banner, entropyList, hex, limits, SIGNS } from "./words.js";

/** @typedef {{ finding: Finding, title: string, body: Child }} Check */

const SAID = { holds: "Passed: ", fails: "Failed: ", unknown: "Not checked: ", sealed: "" };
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
        "This record cannot be read",
        "Its seed, entropy or draws are not numbers that a game could have.",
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
    const caveat =
      seen.finding === "unknown" &&
      " To be sure that the seed came first, compare the commitment from the lobby below.";
    return [
      failed
        ? banner(
            "fails",
            about,
            "This game does not check out",
            `${failed.title}. Do not trust its rolls and shuffles.`,
          )
        : banner("holds", about, "Every draw checks out", [
            "This device has just worked out the whole game’s luck again, and got the same.",
            caveat,
          ]),
      episode(
        "The checks",
        "All the luck came from a secret number, the seed. The server showed its fingerprint, the commitment, before the game, and the players stirred in random numbers of their own, the entropy.",
        h("ol.checks", checks.map(checkItem)),
      ),
      limits("What that means", failed ? "What a pass would have shown" : "What it proves"),
      !drawsFault && !tableFault && details,
      episode(
        "Check it yourself",
        "The record holds the seed, every draw and every move. This command checks them all, on any computer with Karavan.",
        h(
          "code.command",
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
    ["The seed, now opened", record.seed],
    ["Its fingerprint (SHA-256)", commitment],
  ];
  if (commitment === record.commitment)
    return { finding: "holds", title: "The seed matches the commitment", body: valueList(values) };
  const body = valueList([...values, ["The commitment", String(record.commitment)]]);
  return { finding: "fails", title: "The seed does not match the commitment", body };
}

/** What has been typed, if it is a whole commitment. */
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
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const own = pasted();
  const answer = own
    ? own === commitment
      ? "That is the same one."
      : "That is another one. Is it this room’s, and copied exactly?"
    : typed.trim() && "A commitment is 64 characters, from 0 to 9 and a to f.";
  const field = h(
    "div",
    h("label.field", "Paste a commitment to compare", input),
    h("p.note", { "aria-live": "polite" }, answer),
  );
  const seen = [kept, own].flatMap((each) => each ?? []);
  const other = seen.find((each) => each !== commitment);
  if (other) {
    const body = [valueList([[other === kept ? "This browser saw" : "You gave", other]]), field];
    return { finding: "fails", title: "It is not the commitment from before the game", body };
  }
  const words = kept
    ? "This browser saw the same one when it first came to the table."
    : "This browser did not see the lobby. Ask a player who noted the commitment there.";
  const title = seen.length
    ? "It is the commitment from before the game"
    : "Is it the commitment from before the game?";
  return { finding: seen.length ? "holds" : "unknown", title, body: [h("p", words), field] };
}

/** @param {GameRecord} record @param {string | null} fault @returns {Check} */
function drawsCheck(record, fault) {
  if (fault)
    return { finding: "fails", title: "The draws do not follow from the seed", body: h("p.error", fault) };
  if (!record.draws.length)
    return { finding: "holds", title: "This game left nothing to chance", body: null };
  const title = `The seed and the players’ entropy give all ${count(record.draws.length, "draw")}`;
  return { finding: "holds", title, body: entropyList(record, false) };
}

/** @param {Uses | null} uses @param {string | null} fault @returns {Check} */
function tableCheck(uses, fault) {
  if (fault)
    return { finding: "fails", title: "The table did not show what was drawn", body: h("p.error", fault) };
  if (!uses) {
    const body = h("p", "The game was played under other rules than this server now has.");
    return { finding: "unknown", title: "Did the table show what was drawn?", body };
  }
  const compared = Object.values(uses).flatMap(({ title, shown }) =>
    shown ? title.replace(/^./, (first) => first.toLowerCase()) : [],
  );
  const body = h("p", `Compared with the game’s own log: ${compared.join(", ")}.`);
  return { finding: "holds", title: "The table showed what was drawn", body };
}

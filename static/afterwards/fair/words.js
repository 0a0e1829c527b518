/** Draws the parts of the fair-play page that are the same before and after the end. */

import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
/** @import { Child } from "../../shell/core/dom.js" */
/** @import { Sealed } from "./audit.js" */
import { icon, named } from "../../shell/ui/controls.js";
import { episode } from "../page.js";

/** @typedef {"holds" | "fails" | "unknown" | "sealed"} Finding */

export const SIGNS = { holds: "check", fails: "close", unknown: "minus", sealed: "lock" };
/** These are the props of digits, sums and commands, which are the same in every language. */
export const VERBATIM = { dir: "ltr", translate: "no" };

/**
 * Shows hex digits in groups that can be read aloud. Copying them leaves the gaps out.
 * @param {string} digits
 */
export function hex(digits) {
  return h(
    "code.hex",
    VERBATIM,
    (digits.match(/.{1,8}/g) ?? []).map((group) => h("span", group)),
  );
}

/** @param {Finding} finding @param {string} about @param {string} title @param {Child} words */
export function banner(finding, about, title, words) {
  return h(
    "div.finding",
    { "data-finding": finding },
    h("span.medal", icon(SIGNS[finding])),
    h("div", { role: "status" }, h("p.eyebrow", about), h("h1", title), h("p", words)),
  );
}

/** @param {Sealed} room @param {boolean} open Whether more may yet come. */
export function entropyList({ seats, entropy }, open) {
  if (!entropy.length) {
    // Translators: "Any" is any entropy.
    const notYet = t(
      "Nobody has added any yet. Each browser does as it joins, and the host’s as the game starts.",
    );
    // Translators: "Any" is any entropy.
    const never = t(
      "Nobody added any. The server could then have tried seeds until it found one that it liked.",
    );
    return h("p", open ? notYet : never);
  }
  const givers = seats.filter((seat) => seat.entropy).map(({ name }) => named(name));
  // Translators: Labels the entropy that the host's device added as the game started.
  const host = t("The host, on starting");
  return h(
    "dl.values",
    entropy.map((value, at) => h("div", h("dt", givers[at] ?? host), h("dd", hex(value)))),
  );
}

/** @param {string} title @param {string} proves */
export function limits(title, proves) {
  /** @param {string} heading @param {string[]} lines */
  const column = (heading, lines) =>
    h(
      "li",
      h("h3", heading),
      lines.map((line) => h("p", line)),
    );
  return episode(
    title,
    null,
    h(
      "ul.clippings.claims",
      column(proves, [
        t(
          "Every roll and shuffle was fixed by the time the game began. The server could not change one to help or hurt anybody.",
        ),
        t(
          "The server was bound to its seed before the players added their entropy, so it could not pick a seed to suit anybody.",
        ),
      ]),
      // Translators: "It" is the check of fair play.
      column(t("What it cannot show"), [
        // Translators: Under "What it cannot show": the check does not prove this.
        t(
          "That nobody peeked. Whoever runs the server can read its database, and so the seed, every hand, every sealed bid and the rolls to come.",
        ),
        // Translators: Under "What it cannot show": the check does not prove this.
        t(
          "That the last entropy was honest. Someone who knew the seed could have tried many values, and kept the one that they liked.",
        ),
        // Translators: Under "What it cannot show": the check does not prove this.
        t(
          "That this page is honest, since it comes from the same server. If you doubt it, check the record with your own copy of Karavan, which also plays every move again.",
        ),
      ]),
    ),
  );
}

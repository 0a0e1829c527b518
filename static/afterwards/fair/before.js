/** Draws the fair-play page while the seed is still secret. */

/** @import { Sealed } from "./audit.js" */
import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { episode } from "../page.js";
import { banner, entropyList, hex, limits } from "./words.js";

/** @param {string} about @param {Sealed & { status: string }} room @param {string | undefined} kept The commitment that this browser saw. */
export function before(about, room, kept) {
  const changed = kept && kept !== room.commitment;
  return [
    changed
      ? banner(
          "fails",
          about,
          t("The commitment has changed"),
          // Translators: "Another" is another commitment, and "it" is the browser.
          t("This browser saw another when it first came: {commitment}", { commitment: hex(kept) }),
        )
      : banner(
          "sealed",
          about,
          t("The luck is under seal"),
          t(
            "Every roll and shuffle comes from a secret seed that the server has already chosen. When the game ends, come back here to see it opened and checked.",
          ),
        ),
    episode(
      // Translators: The fingerprint of the secret seed, which the server shows before the game.
      t("The commitment"),
      t("This is the seed’s fingerprint. It gives nothing away, and no other seed can be found to match it."),
      hex(room.commitment),
      h(
        "p.note",
        kept
          ? t("This browser has kept it, to compare at the end.")
          : t("Copy it or take a picture of it, to compare at the end."),
      ),
    ),
    episode(
      // Translators: Entropy is the random numbers that the players' devices add to the seed.
      t("The players’ entropy"),
      t(
        "Random numbers from your own devices are stirred into the seed, so that the server does not choose the luck alone.",
      ),
      entropyList(room, room.status === "lobby"),
    ),
    limits(t("What you will be able to prove"), t("What the check will show")),
  ];
}

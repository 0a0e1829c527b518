/** The fair-play page while the seed is still secret. */

/** @import { Sealed } from "./audit.js" */
import { h } from "../../shell/dom.js";
import { episode } from "../page.js";
import { banner, entropyList, hex, limits } from "./words.js";

/** @param {string} about @param {Sealed & { status: string }} room @param {string | undefined} kept The commitment that this browser saw. */
export function before(about, room, kept) {
  const changed = kept && kept !== room.commitment;
  return [
    changed
      ? banner("fails", about, "The commitment has changed", [
          "This browser saw another when it first came: ",
          hex(kept),
        ])
      : banner(
          "sealed",
          about,
          "The luck is under seal",
          "Every roll and shuffle comes from a secret seed that the server has already chosen. When the game ends, come back here to see it opened and checked.",
        ),
    episode(
      "The commitment",
      "This is the seed’s fingerprint. It gives nothing away, and no other seed can be found to match it.",
      hex(room.commitment),
      h(
        "p.note",
        kept
          ? "This browser has kept it, to compare at the end."
          : "Copy it or take a picture of it, to compare at the end.",
      ),
    ),
    episode(
      "The players’ entropy",
      "Random numbers from your own devices are stirred into the seed, so that the server does not choose the luck alone.",
      entropyList(room, room.status === "lobby"),
    ),
    limits("What you will be able to prove", "What the check will show"),
  ];
}

/** Shows what a player has won, and the final scores. */

/** @import { Snapshot } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Data, Island, Treasure } from "../types.js" */
import { h, prefer, preferences, t, tn } from "../../shell/sdk.js";
import { artifact, picture } from "../art.js";
import { bareNumber } from "../text/amounts.js";
import { ARTIFACT } from "../text/colours.js";
import { challengeWords, resultWords } from "../text/sentences.js";

/**
 * Shows treasure by its points, so that the figures add up to the score.
 * @param {Data} data @param {Island} island
 */
export function winnings({ points }, { artifacts, collected }) {
  return h(
    "span.winnings",
    Object.entries(artifacts).map(([colour, value]) => [
      h("span.unseen", ` ${ARTIFACT[colour]} `),
      artifact(colour, value),
    ]),
    /** @type {[Treasure, number][]} */ (Object.entries(collected)).map(([kind, number]) =>
      h(
        "span.gems",
        " ",
        picture(kind),
        h("span.unseen", bareNumber(number, kind)),
        h("span", { "aria-hidden": true }, number * points[kind]),
      ),
    ),
  );
}

/** Gives the best solo score on this device, this game included. @param {number} score */
function personalBest(score) {
  if (score > (preferences.bests.karuba ?? 0)) prefer({ bests: { ...preferences.bests, karuba: score } });
  return preferences.bests.karuba ?? 0;
}

/** @param {Table} table @param {NonNullable<Snapshot["result"]>} result */
export function scores(table, { places, winners }) {
  const { islands } = table.view;
  const seats = islands.map((_, seat) => seat).sort((one, other) => places[one] - places[other]);
  const rows = seats.map((seat) => {
    const island = islands[seat];
    const tied = islands.some((other) => other !== island && other.score === island.score);
    const laid = tn("{count} tile", "{count} tiles", Object.keys(island.tiles).length);
    // Translators: A remark beside the name of a player who gave up.
    const remark = island.resigned ? t("resigned") : tied && laid;
    return h(
      "li",
      { class: { won: winners.includes(seat) } },
      h("b.place", islands.length > 1 && places[seat]),
      table.piece(seat),
      h("span.who", table.who(seat), remark && h("small", ` ${remark}`)),
      winnings(table.data, island),
      h("b.total", island.score),
    );
  });
  const solo = islands.length === 1 && table.you !== null;
  const verdict = challengeWords(table.view, table);
  return h(
    "div.final",
    h(
      "section.scores.paper",
      { "aria-label": t("Final scores"), tabindex: 0 },
      h(
        "div.skyline",
        table.data.colours.map((colour) => picture(`temples/${colour}`)),
      ),
      h("h2", resultWords(table, winners)),
      verdict && h("p.verdict", verdict),
      h("ol", rows),
      solo &&
        h(
          "p.note",
          t("Your best solo score on this device is {score}.", { score: personalBest(islands[0].score) }),
        ),
    ),
  );
}

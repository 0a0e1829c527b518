/** What a player has won, and the final scores. */

/** @import { Snapshot } from "../shell/types.js" */
/** @import { Table } from "./table.js" */
/** @import { Island } from "./types.js" */
import { h } from "../shell/dom.js";
import { prefer, preferences } from "../shell/preferences.js";
import { count } from "../shell/wording.js";
import { artifact, picture } from "./art.js";
import { resultWords } from "./sentences.js";

/** @param {Island} island */
export function winnings({ artifacts, collected }) {
  return h(
    "span.winnings",
    Object.entries(artifacts).map(([colour, value]) => [
      h("span.unseen", ` ${colour} artifact `),
      artifact(colour, value),
    ]),
    Object.entries(collected).map(([kind, number]) =>
      h("span.gems", " ", picture(kind), number, h("span.unseen", ` ${kind}${number === 1 ? "" : "s"}`)),
    ),
  );
}

/** The best solo score on this device, this game included. @param {number} score */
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
    const remark = island.resigned ? "resigned" : tied && count(Object.keys(island.tiles).length, "tile");
    return h(
      "li",
      { class: { won: winners.includes(seat) } },
      h("b.place", islands.length > 1 && places[seat]),
      table.piece(seat),
      h("span.who", table.who(seat), remark && h("small", ` ${remark}`)),
      winnings(island),
      h("b.total", island.score),
    );
  });
  const solo = islands.length === 1 && table.you !== null;
  return h(
    "div.final",
    h(
      "section.scores.paper",
      { "aria-label": "Final scores", tabindex: 0 },
      h(
        "div.skyline",
        table.data.colours.map((colour) => picture(`temples/${colour}`)),
      ),
      h("h2", resultWords(table, winners)),
      h("ol", rows),
      solo && h("p.note", `Your best solo score on this device is ${personalBest(islands[0].score)}.`),
    ),
  );
}

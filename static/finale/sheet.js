/** Opens the finale on a phone or laptop: the player's own part, then everyone's, and the picture. */

/** @import { Cast } from "./cast.js" */
import { rosette } from "../afterwards/awards.js";
import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { openSheet } from "../shell/ui/dialogs.js";
import { race, turningPoint } from "./race.js";
import { pictureButton } from "./share.js";
import { standings } from "./standings.js";

/** @param {Cast} cast @param {number} seat */
function ownPart(cast, seat) {
  const { title, text } = cast.story.awards[seat];
  const { places } = cast.result;
  // Translators: Where a player finished, as in "Place 2 of 5".
  const place = t("Place {place} of {players}", { place: places[seat], players: places.length });
  return h(
    "div.award.own-award",
    rosette(cast.piece(seat)),
    h(
      "div",
      h("p.holder", !cast.isSolo && [place, " · "], h("b", h("bdi", cast.total(seat)))),
      h("p.honour", title),
      h("p.feat", text),
    ),
  );
}

/** @param {Cast} cast @param {number | null} own */
export function openAwards(cast, own) {
  const picture = pictureButton(cast);
  return openSheet({
    kind: "finale-sheet",
    title: () => t("Awards"),
    body: () => [
      h(
        "div.looking-back.baize",
        { style: { "--runners": cast.ranking.length } },
        own !== null && ownPart(cast, own),
        h("p.eyebrow", cast.story.race.label),
        race(cast, { lit: own === null ? [] : [own] }),
        turningPoint(cast),
      ),
      !(cast.isSolo && own !== null) && standings(cast),
    ],
    foot: () => h("div.row", picture),
  });
}

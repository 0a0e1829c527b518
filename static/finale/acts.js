/** Draws the acts of the TV's show: the race with its turning point, the awards and the winner. */

/** @import { Cast } from "./cast.js" */
/** @import { Cue } from "./types.js" */
import { awardCard, rosette } from "../afterwards/awards.js";
import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { pictureAddress } from "../shell/net/api.js";
import { icon } from "../shell/ui/controls.js";
import { race, turningPoint } from "./race.js";

const CONFETTI = 60;
/** Its multiples scatter evenly, and fall in the same places at every redraw. */
const GOLDEN_RATIO = 0.618034;

/** @param {Cast} cast @param {Cue} cue @param {number} share How much of the cue has passed. */
export function act(cast, cue, share) {
  if (cue.act === "awards") return [awards(cast, cue.given ?? 0)];
  if (cue.act === "winner") return [winner(cast)];
  const { from = 0, to = 0 } = cue;
  return [racing(cast, Math.min(cast.lastPoint, from + (to - from) * share), cue.act === "turn")];
}

/** @param {Cast} cast @param {number} upTo @param {boolean} isTurning */
function racing(cast, upTo, isTurning) {
  const { race: figures, turning_point: turn } = cast.story;
  return h(
    "section.act.racing",
    { key: "race" },
    h("header", h("h1", figures.label), h("p.time", figures.times[Math.round(upTo)])),
    race(cast, { upTo, named: true, lit: isTurning ? turn.seats : [] }),
    h("div.caption-room", upTo >= turn.at && h("div.paper.panel", turningPoint(cast))),
  );
}

/** Turns the cards over from last place to first. @param {Cast} cast @param {number} given */
function awards(cast, given) {
  const cards = [...cast.ranking]
    .reverse()
    .map((seat, index) =>
      index < given
        ? h(
            "li.award.paper",
            { key: seat, class: { newest: index === given - 1 } },
            awardCard(cast, cast.story.awards[seat]),
          )
        : h("li.award.face-down.baize", { key: `down ${seat}`, "aria-hidden": true }, rosette(icon("star"))),
    );
  const columns = cards.length > 4 ? Math.ceil(cards.length / 2) : cards.length;
  return h(
    "section.act.giving",
    { key: "awards", class: { crowded: cards.length > 4 }, style: { "--columns": columns } },
    h("h1", t("Awards")),
    h("ul", cards),
  );
}

/** @param {Cast} cast */
function winner(cast) {
  const winners = cast.isSolo ? [0] : cast.result.winners;
  const totals = new Set(winners.map((seat) => cast.total(seat)));
  const confetti = Array.from({ length: CONFETTI }, (_, index) => {
    const style = {
      left: `${((index * GOLDEN_RATIO) % 1) * 100}%`,
      background: index % 2 ? "var(--brass-light)" : cast.colour((index / 2) % cast.ranking.length),
      "--late": (index * 7) % 19,
      "--sway": ((index * 5) % 11) - 5,
    };
    return h("i", { style });
  });
  return h(
    "section.act.crowning",
    { key: "winner", class: { shared: winners.length > 1, crowded: winners.length > 3 } },
    h("img.scenery", { src: pictureAddress(`${cast.session.info.id}/cover`), alt: "" }),
    h("div.confetti", confetti),
    h(
      "div.champions",
      winners.map((seat) => h("div", icon("crown"), rosette(cast.piece(seat)))),
    ),
    h("h1", cast.headline()),
    totals.size === 1 && h("p.total", [...totals]),
  );
}

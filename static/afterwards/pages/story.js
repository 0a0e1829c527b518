/** Starts the story page, /r/{code}/story. */

import { h, render } from "../../shell/core/dom.js";
import { t, tc } from "../../shell/core/translate.js";
/** @import { Tale } from "../story/teller.js" */
/** @import { GameInfo, Snapshot } from "../../shell/types.js" */
import { pictureAddress } from "../../shell/net/api.js";
import { loadGame } from "../../shell/table/load-game.js";
import { Session } from "../../shell/table/session.js";
import { icon } from "../../shell/ui/controls.js";
import { awardList } from "../awards.js";
import { followRematch } from "../follow-rematch.js";
import { ask, awaited, code, downloadButton, episode, gamePart, pageAddress, screen } from "../page.js";
import { WIDE } from "../story/race.js";
import { Teller } from "../story/teller.js";

/** @param {Teller} teller @param {GameInfo} info @param {Tale} tale */
function frontispiece(teller, info, { opening }) {
  const { winners, places } = teller.result;
  return h(
    "div.frontispiece",
    h("img", { src: pictureAddress(`${info.id}/cover`), alt: "" }),
    h(
      "div",
      h("p.eyebrow", t("The story of a game of {game}", { game: info.title })),
      h(
        "h1",
        places.length > 1
          ? teller.winnerWords(winners)
          : t("{player}’s solo game", { player: teller.who(0) }),
      ),
      h("p", opening),
    ),
  );
}

/** @param {Teller} teller @param {Tale} tale */
function podium(teller, { standing }) {
  const { places } = teller.result;
  const finishers = teller.ranking.map((seat) =>
    h(
      "li",
      { class: { first: teller.won(seat) } },
      // Translators: For a screen reader, before the number of a player's place in the result.
      places.length > 1 && h("b.rank", h("span.unseen", tc("rank", "Place"), " "), places[seat]),
      teller.piece(seat),
      h("span", teller.who(seat), " ", h("small", standing(seat))),
    ),
  );
  return h("ol.podium", { "aria-label": t("The result") }, finishers);
}

const onward = episode(
  // Translators: A heading, for players who still disagree about how the game went.
  t("Still arguing?"),
  t("See any moment again on the table, or check that nobody’s luck was arranged."),
  h(
    "div.onward",
    h("a.button.primary", { href: pageAddress("/replay") }, icon("play"), t("Watch the replay")),
    h("a.button", { href: pageAddress("/fair") }, icon("lock"), t("Check fair play")),
    downloadButton(),
  ),
);

async function start() {
  const [{ info, game }, { end, story }, own, worded] = await awaited(
    // Translators: Shown while the story of a finished game loads.
    t("Writing up the game…"),
    // The story's own copy of the finale is in English.
    Promise.all([loadGame(), ask("/story"), gamePart("story"), ask("/finale").catch(() => null)]),
  );
  const session = new Session(code, false, info, game);
  session.shown = /** @type {Snapshot} */ (end);
  const teller = new Teller(session, story);
  // Translators: A heading. Every player gets an award at the end of a game, such as "Best deal".
  const awards = worded?.finale && episode(t("Awards"), null, awardList(teller, worded.finale.awards));

  function draw() {
    /** @type {Tale} */
    const tale =
      story && own
        ? own.tell(teller)
        : { opening: null, standing: (seat) => teller.result.scores[seat], episodes: [] };
    render(screen, [frontispiece(teller, info, tale), podium(teller, tale), awards, tale.episodes, onward]);
  }

  draw();
  WIDE.addEventListener("change", draw);
}

// First, since the rematch may come while a long game loads.
followRematch();
start();

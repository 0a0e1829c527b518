/** /r/{code}/story. */

/** @import { Tale } from "../story/teller.js" */
/** @import { Snapshot } from "../../shell/types.js" */
import { pictureAddress } from "../../shell/api.js";
import { icon } from "../../shell/controls.js";
import { h, render } from "../../shell/dom.js";
import { loadGame } from "../../shell/games.js";
import { Session } from "../../shell/session.js";
import { ask, awaited, code, downloadButton, episode, gamePart, pageAddress, screen } from "../page.js";
import { Teller } from "../story/teller.js";

const [{ info, game }, { end, story }, own] = await awaited(
  "Writing up the game…",
  Promise.all([loadGame(), ask("/story"), gamePart("story")]),
);
const session = new Session(code, false, info, game);
session.shown = /** @type {Snapshot} */ (end);
const teller = new Teller(session, story);
const { winners, places, scores } = teller.result;

/** @type {Tale} */
const tale =
  story && own ? own.tell(teller) : { opening: null, standing: (seat) => scores[seat], episodes: [] };

/** @param {number} seat */
function finisher(seat) {
  return h(
    "li",
    { class: { first: teller.won(seat) } },
    places.length > 1 && h("b.rank", h("span.unseen", "Place "), places[seat]),
    teller.piece(seat),
    h("span", teller.who(seat), " ", h("small", tale.standing(seat))),
  );
}

const frontispiece = h(
  "div.frontispiece",
  h("img", { src: pictureAddress(`${info.id}/cover`), alt: "" }),
  h(
    "div",
    h("p.eyebrow", `The story of a game of ${info.title}`),
    h("h1", places.length > 1 ? teller.winnerWords(winners) : [teller.who(0), "’s solo game"]),
    h("p", tale.opening),
  ),
);

render(screen, [
  frontispiece,
  h("ol.podium", { "aria-label": "The result" }, teller.ranking.map(finisher)),
  tale.episodes,
  episode(
    "Still arguing?",
    "See any moment again on the table, or check that nobody’s luck was arranged.",
    h(
      "div.onward",
      h("a.button.primary", { href: pageAddress("/replay") }, icon("eye"), "Watch the replay"),
      h("a.button", { href: pageAddress("/fair") }, icon("dice"), "Check fair play"),
      downloadButton(),
    ),
  ),
]);

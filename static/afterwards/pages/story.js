/** /r/{code}/story. */

/** @import { Tale } from "../story/teller.js" */
/** @import { Snapshot } from "../../shell/types.js" */
import { pictureAddress } from "../../shell/api.js";
import { icon } from "../../shell/controls.js";
import { h, render } from "../../shell/dom.js";
import { loadGame } from "../../shell/games.js";
import { Session } from "../../shell/session.js";
import { keepCompany } from "../company.js";
import { ask, awaited, code, downloadButton, episode, gamePart, pageAddress, screen } from "../page.js";
import { WIDE } from "../story/race.js";
import { Teller } from "../story/teller.js";

const [{ info, game }, { end, story }, own] = await awaited(
  "Writing up the game…",
  Promise.all([loadGame(), ask("/story"), gamePart("story")]),
);
const session = new Session(code, false, info, game);
session.shown = /** @type {Snapshot} */ (end);
const teller = new Teller(session, story);
const { winners, places, scores } = teller.result;

/** @param {Tale} tale */
function frontispiece({ opening }) {
  return h(
    "div.frontispiece",
    h("img", { src: pictureAddress(`${info.id}/cover`), alt: "" }),
    h(
      "div",
      h("p.eyebrow", `The story of a game of ${info.title}`),
      h("h1", places.length > 1 ? teller.winnerWords(winners) : [teller.who(0), "’s solo game"]),
      h("p", opening),
    ),
  );
}

/** @param {Tale} tale */
function podium({ standing }) {
  const finishers = teller.ranking.map((seat) =>
    h(
      "li",
      { class: { first: teller.won(seat) } },
      places.length > 1 && h("b.rank", h("span.unseen", "Place "), places[seat]),
      teller.piece(seat),
      h("span", teller.who(seat), " ", h("small", standing(seat))),
    ),
  );
  return h("ol.podium", { "aria-label": "The result" }, finishers);
}

const onward = episode(
  "Still arguing?",
  "See any moment again on the table, or check that nobody’s luck was arranged.",
  h(
    "div.onward",
    h("a.button.primary", { href: pageAddress("/replay") }, icon("play"), "Watch the replay"),
    h("a.button", { href: pageAddress("/fair") }, icon("lock"), "Check fair play"),
    downloadButton(),
  ),
);

function draw() {
  /** @type {Tale} */
  const tale =
    story && own ? own.tell(teller) : { opening: null, standing: (seat) => scores[seat], episodes: [] };
  render(screen, [frontispiece(tale), podium(tale), tale.episodes, onward]);
}

draw();
WIDE.addEventListener("change", draw);
keepCompany();

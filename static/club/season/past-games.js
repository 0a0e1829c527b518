/** Draws a page of past games as score cards, and lets an organiser strike or reinstate one. */

/** @import { PastGame, PastSeat } from "../types.js" */
import { h } from "../../shell/core/dom.js";
import { t, tc } from "../../shell/core/translate.js";
import { address } from "../../shell/net/api.js";
import { button, icon, named } from "../../shell/ui/controls.js";
import { openSheet } from "../../shell/ui/dialogs.js";
import { OneFieldForm } from "../../shell/ui/one-field-form.js";
import { section } from "../parts.js";
import { change, club, isOrganiser, update } from "../state.js";
import { dayText, nameOf, pointsText, titleOf } from "../words.js";
import { storyLink } from "./records.js";
import { pageOfGames } from "./results.js";

/** @param {PastSeat} seat */
function seatLine({ role, member, name, place, points, forfeit }) {
  const tags = [
    role === "guest" && tc("not a member", "guest"),
    role === "bot" && tc("player", "bot"),
    forfeit && t("counts as last: others made most of their moves"),
  ].filter(Boolean);
  return h(
    "li",
    h("span.place", place),
    h(
      "span",
      role === "member" || name === null ? nameOf(member) : named(name),
      " ",
      h("small", tags.join(" · ")),
    ),
    points !== null && h("b", { dir: "ltr" }, `+${pointsText(points)}`),
  );
}

/** @param {PastGame} game */
function whyItDoesNotCount({ strike, counts }) {
  if (!strike) return !counts && h("p.note", t("Does not count: it takes two people on different sides."));
  const values = { player: nameOf(strike.by), day: dayText(strike.at) };
  return h(
    "p.strike",
    // Translators: An organiser has taken this game out of the standings. Their reason may follow.
    t("Struck by {player} on {day}.", values),
    strike.reason && [" ", h("q", h("bdi", { translate: "no" }, strike.reason))],
  );
}

/** @param {PastGame} game */
function openStrike({ number, game, finished_at }) {
  const form = new OneFieldForm(t("Reason, if you want to give one"), "", {});
  const words = t(
    "{game} on {day} stops counting. It stays in the list, with your name, and can be reinstated.",
    {
      game: titleOf(game),
      day: dayText(finished_at),
    },
  );
  openSheet({
    kind: "small",
    title: () => t("Strike game {number}", { number }),
    body: (close) => {
      const submit = async (/** @type {string} */ reason) => {
        await update("PUT", `/games/${number}/strike`, { reason });
        close();
      };
      return h("div.menu", h("p", words), form.draw(t("Strike it"), submit));
    },
  });
}

/** @param {PastGame} game */
function organisersTool(game) {
  const { number, season, strike, counts } = game;
  if (!isOrganiser() || season !== club.season) return null;
  const reinstate = () => change("DELETE", `/games/${number}/strike`);
  /** @param {string} words @param {string} label @param {() => unknown} onclick */
  const tool = (words, label, onclick) =>
    h("button.aside", { type: "button", "aria-label": label, onclick }, words);
  // Translators: A button: make a struck game count again.
  if (strike) return tool(t("Reinstate"), t("Reinstate game {number}", { number }), reinstate);
  // Translators: A button: take a game out of the standings.
  return counts && tool(t("Strike"), t("Strike game {number}", { number }), () => openStrike(game));
}

/** @param {PastGame} game */
function scoreCard(game) {
  const { number, finished_at, room, seats, strike } = game;
  const inOrder = [...seats].sort((one, other) => one.place - other.place);
  return h(
    "li.score-card.paper",
    { key: number, class: { struck: strike } },
    h(
      "div",
      h(
        "h3",
        titleOf(game.game),
        " ",
        h("small", `${t("Game {number}", { number })} · ${dayText(finished_at)}`),
      ),
      storyLink(room),
      organisersTool(game),
    ),
    h("ol", inOrder.map(seatLine)),
    whyItDoesNotCount(game),
  );
}

/** @param {string} label @param {(() => Promise<unknown>) | null} turn */
function pageButton(label, turn) {
  const press = () => turn?.().then(() => document.getElementById("past-games")?.scrollIntoView());
  return button(label, { why: !turn, press });
}

export function pastGames() {
  const { games, newer, older } = pageOfGames();
  const file = { href: address(`/api/clubs/${club.key}/results.csv`), download: true };
  return (
    games.length > 0 &&
    section(
      ".past-games",
      "past-games",
      t("Past games"),
      h("ul", games.map(scoreCard)),
      h(
        "div.turning",
        (newer || older) && [pageButton(t("Newer games"), newer), pageButton(t("Older games"), older)],
        h("a.button", file, icon("log"), t("Download all results (CSV)")),
      ),
    )
  );
}

/** Draws the standings, as a clubhouse's honours board. */

/** @import { Standing, Summary } from "../types.js" */
import { h } from "../../shell/core/dom.js";
import { t, tc, tn } from "../../shell/core/translate.js";
import { button, choiceGroup, icon } from "../../shell/ui/controls.js";
import { andRedraw, redraw } from "../../shell/ui/redraw.js";
import { dropDown, person, section } from "../parts.js";
import { club, isOwn } from "../state.js";
import { pointsText, seasonText, titleOf } from "../words.js";
import { cup, reigningChampion } from "./champions.js";
import { chooseSeason, chosenSeason } from "./results.js";

const AT_FIRST = 10;
let chosenGame = "";
let showsAll = false;

/** @param {Standing[]} rows */
export function standingsTable(rows) {
  const heads = [tc("games played", "Games"), tc("games won", "Wins"), t("Points")];
  const row = (/** @type {Standing} */ { rank, member, games, wins, points }) =>
    h(
      "tr",
      { key: member, class: { leading: rank === 1, own: isOwn(member) } },
      h("td", h("span.rank", rank)),
      h(
        "th",
        { scope: "row" },
        // A phone has no room for two of the columns, and shows them under the name.
        person(
          member,
          h(
            "small",
            tn("{count} game", "{count} games", games),
            " · ",
            tn("{count} win", "{count} wins", wins),
          ),
        ),
      ),
      [games, wins, pointsText(points)].map((figure) => h("td", figure)),
    );
  return h(
    "table.standings",
    h(
      "thead",
      h(
        "tr",
        [tc("in the standings", "Rank"), t("Member")].map((head) =>
          h("th", { scope: "col" }, h("span.unseen", head)),
        ),
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", rows.map(row)),
  );
}

export function emptyBoard() {
  const words = t("The board is empty. Finish a game with two or more people, and the first names go up.");
  return [reigningChampion() ?? h("div.champion.unwon", cup()), h("p.empty-board", words)];
}

export function ruleInShort() {
  return t("A game gives <b>10 points</b> for beating all your rivals, 5 for half of them, and 0 for none.");
}

function rule() {
  return h(
    "div.points-rule",
    h("p", ruleInShort()),
    h(
      "details.folded",
      h("summary", t("More about points"), icon("down")),
      h(
        "ul",
        [
          t("Points are 10 × the share of your rivals that you beat, so a table of three gives 10, 5 and 0."),
          t("A tie with a rival counts as half."),
          t("Rivals are the other people at the table, except your own team. Bots are left out."),
          t("If you resign, you keep the place that the game gives you."),
          t("If a stand-in, the clock or the table makes most of your moves, you count as last."),
          t("Guests earn points too, and appear here once they join."),
          t("Members who are level on points are ranked by wins."),
        ].map((line) => h("li", line)),
      ),
    ),
  );
}

function seasonChoice() {
  if (club.season === 1) return h("p.season", seasonText(1));
  const seasons = Array.from({ length: club.season + 1 }, (_, index) => club.season - index);
  /** @type {[number, string][]} */
  const choices = seasons.map((season) => [season, seasonText(season)]);
  return dropDown(t("Season"), choices, chosenSeason(), (value) => chooseSeason(Number(value)));
}

/** @param {Summary} summary */
function board({ overall, by_game, games }) {
  if (!overall.length) return emptyBoard();
  const ofGame = by_game.length > 1 ? by_game.find(({ game }) => game === chosenGame) : undefined;
  const rows = ofGame?.standings ?? overall;
  const shown = rows.filter(({ member }, index) => showsAll || index < AT_FIRST || isOwn(member));
  const choices = [
    // Translators: The standings of all the games together.
    { value: "", label: t("Overall") },
    ...by_game.map(({ game }) => ({ value: game, label: titleOf(game) })),
  ];
  const choose = (/** @type {string} */ game) => {
    chosenGame = game;
    redraw();
  };
  return [
    by_game.length > 1 && choiceGroup(t("Standings in"), choices, ofGame?.game ?? "", choose, "by-game"),
    standingsTable(shown),
    shown.length < rows.length &&
      button(t("Show all {count}", { count: rows.length }), { press: andRedraw(() => (showsAll = true)) }),
    !ofGame && h("p.note.counted", tn("{count} game counts.", "{count} games count.", games)),
  ];
}

/** @param {Summary | undefined} summary */
export function standings(summary) {
  return section(
    ".honours",
    "standings",
    t("Standings"),
    seasonChoice(),
    summary && [board(summary), rule()],
  );
}

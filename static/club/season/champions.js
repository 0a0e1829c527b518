/** Names the champions of closed seasons. */

/** @import { ClosedSeason } from "../../shell/clubs/types.js" */
import { h } from "../../shell/core/dom.js";
import { t, tn } from "../../shell/core/translate.js";
import { pictureAddress } from "../../shell/net/api.js";
import { listed } from "../../shell/text/wording.js";
import { pieceOf, section } from "../parts.js";
import { club } from "../state.js";
import { dayText, nameOf, pointsText, seasonText } from "../words.js";

export function cup() {
  return h("img.cup", { src: pictureAddress("club/cup"), alt: "" });
}

/** @param {ClosedSeason} closed */
function tally({ points, ended_at }) {
  return `${t("{points} points", { points: pointsText(points) })} · ${dayText(ended_at)}`;
}

/** Draws the last season's champion, with the cup. */
export function reigningChampion() {
  const closed = club.closed_seasons.at(-1);
  if (!closed) return null;
  const { champions, season } = closed;
  const title = tn("Champion of season {number}", "Champions of season {number}", champions.length, {
    number: season,
  });
  return h(
    "div.champion",
    h("div", cup(), champions.slice(0, 3).map(pieceOf)),
    h("p.eyebrow", title),
    h("p.crowned", listed(champions.map(nameOf))),
    h("p.note", tally(closed)),
  );
}

export function champions() {
  const line = (/** @type {ClosedSeason} */ closed) =>
    h(
      "li",
      cup(),
      h(
        "span",
        h("span", listed(closed.champions.map(nameOf))),
        " ",
        h("small", `${seasonText(closed.season)} · ${tally(closed)}`),
      ),
    );
  return (
    club.closed_seasons.length > 0 &&
    section(
      ".paper.panel",
      "champions",
      t("Champions"),
      h("ul.roll", club.closed_seasons.map(line).reverse()),
    )
  );
}

/** Writes a club's members, points and dates. */

import { h } from "../shell/core/dom.js";
import { isolate, locale } from "../shell/core/language.js";
import { t } from "../shell/core/translate.js";
import { named } from "../shell/ui/controls.js";
import { games, memberOf } from "./state.js";

const POINTS = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, numberingSystem: "latn" });

/** @param {number} points */
export function pointsText(points) {
  return POINTS.format(points);
}

/** Writes a day, with its year only if that is not this one. @param {number} at In Unix seconds. */
export function dayText(at) {
  const date = new Date(at * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return isolate(
    date.toLocaleDateString(locale, { day: "numeric", month: "short", year, numberingSystem: "latn" }),
  );
}

/** @param {number} season Is 0 for all of them. */
export function seasonText(season) {
  // Translators: A season is a stretch of a club's games, at whose end a champion is named.
  return season ? t("Season {number}", { number: season }) : t("All time");
}

/** A server may have dropped a game that a club once played. @param {string} game */
export function titleOf(game) {
  return games[game]?.title ?? game;
}

/** @param {number | null} id */
export function plainName(id) {
  // Translators: Stands in for the name of someone who has had it taken off a club's history.
  return memberOf(id).name ?? t("A former member");
}

/** @param {number | null} id */
export function nameOf(id) {
  const { name } = memberOf(id);
  return name === null ? h("span.name.former", plainName(id)) : named(name);
}

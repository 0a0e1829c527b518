/** Lists the clocks that count days, and says what they mean and how long such a game takes. */

import { h } from "../core/dom.js";
import { t, tc, tn } from "../core/translate.js";
/** @import { LiveSession } from "../live/live-session.js" */
import { icon } from "../ui/controls.js";
import { estimate } from "./estimate.js";

export const DAY_CLOCKS = [
  { value: "daily", label: tc("clock", "Daily"), detail: t("24 hours a move") },
  { value: "leisurely", label: tc("clock", "Leisurely"), detail: t("3 days a move") },
];

/** @param {string | undefined} clock */
export function isOverDays(clock) {
  return DAY_CLOCKS.some(({ value }) => value === clock);
}

/** @param {LiveSession} session */
export function paceNote(session) {
  const days = session.latest.status === "lobby" && estimate(session)?.days;
  const length =
    days &&
    tn(
      "This game will take <b>about {count} day</b>, if everyone looks in twice a day.",
      "This game will take <b>about {count} days</b>, if everyone looks in twice a day.",
      days,
    );
  const meaning = t(
    "Nobody has to stay: come back when it is your turn. If your time runs out, the plainest moves are made for you.",
  );
  return h("p.hint.pace", { role: "note" }, icon("clock"), h("span", meaning, " ", length));
}

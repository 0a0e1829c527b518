/** Draws what a game over days adds to the dock: the deadline, who is away, and what to do while waiting. */

import { h } from "../core/dom.js";
import { t, tn } from "../core/translate.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Seat } from "../types.js" */
import { address } from "../net/api.js";
import { moment } from "../text/moments.js";
import { button, icon, named } from "../ui/controls.js";
import { slip } from "../ui/slip.js";
import { remindButton } from "./remind.js";

const URGENT_SECONDS = 3 * 60 * 60;

/** @param {number} at @param {boolean} [isYours] */
export function deadline(at, isYours = false) {
  const time = moment(at);
  // Translators: A short label for your own deadline. The time is such as “Fri 9:30 pm”.
  const yours = t("Move by {time}", { time });
  // Translators: A short label for another player's deadline. The time is such as “Fri 9:30 pm”.
  const words = isYours ? yours : t("Due {time}", { time });
  const urgent = at - Date.now() / 1000 < URGENT_SECONDS;
  return h("time.deadline", { datetime: new Date(at * 1000).toISOString(), urgent }, words);
}

/**
 * Draws this player's deadline, or else the next. The status line beside it says whose that is.
 * @param {LiveSession} session
 */
export function nextDeadline({ presence, latest, hasAnsweredAhead, curtain }) {
  const all = presence.days?.deadlines ?? [];
  const own = hasAnsweredAhead === "no" && all.find(({ seat }) => seat === latest.you);
  const shown =
    own || all.filter(({ seat }) => seat !== latest.you).sort((one, other) => one.at - other.at)[0];
  const yours = Boolean(own) && !curtain.isDown;
  return shown && h("span.clock", { class: { yours } }, icon("clock"), deadline(shown.at, yours));
}

/** Draws the button by which a player says that they are away, or back. @param {LiveSession} session */
export function awayButton({ days, latest }) {
  if (!days.isPlaying) return null;
  if (days.awayUntil(latest.you ?? -1)) return button(t("I’m back"), { press: () => days.own.setAway(0) });
  // Translators: A short button: say for how many days you cannot play.
  return button(t("I’m away"), { icon: "plane", press: () => days.openAway() });
}

/** Says who is away. A small screen has room only for those who hold the game up. @param {LiveSession} session */
export function whoIsAway(session) {
  const { days, latest } = session;
  /** @param {Seat} seat */
  const sentence = ({ seat, name }) => {
    const time = moment(days.awayUntil(seat) ?? 0);
    // Translators: The time is such as “Fri 9:30 pm”, and may have a date.
    if (seat === latest.you) return t("You are away until {time}.", { time });
    return t("{player} is away until {time}.", { player: named(name), time });
  };
  const away = latest.seats.filter(({ seat }) => days.awayUntil(seat));
  const pressing = away.filter(
    ({ seat }) => seat === latest.you || (days.deadlineOf(seat) && !session.awaitsYou),
  );
  const words = pressing.map((seat) => [sentence(seat), " "]);
  return [
    words.length > 0 && slip("plane", words, days.awayUntil(latest.you ?? -1) && awayButton(session)),
    away.map(
      (seat) => !pressing.includes(seat) && h("p.elsewhere", icon("plane"), h("span", sentence(seat))),
    ),
  ];
}

/** @param {LiveSession} session */
export function nextTable({ days: { othersWaiting } }) {
  if (!othersWaiting.length) return null;
  // Translators: Under “Next table”. It counts your other games in which it is your turn.
  const count = tn("{count} is waiting", "{count} are waiting", othersWaiting.length);
  return h(
    "a.button.primary",
    { href: address(`/r/${othersWaiting[0].code}`) },
    icon("door"),
    h("span.words", h("span.label", t("Next table")), " ", h("small", count)),
  );
}

/** Offers what a player can do while the table waits for others. @param {LiveSession} session */
export function meanwhile(session) {
  const { days, latest, me, connected } = session;
  if (!me || !connected || session.awaitsYou || latest.table.paused) return null;
  const awaited = latest.seats.filter(
    ({ seat }) => seat !== me.seat && days.deadlineOf(seat) && !days.awayUntil(seat),
  );
  const buttons = [
    // Whoever has only just moved has no cause to remind anyone.
    nextTable(session) ?? (awaited.length > 0 && remindButton(session, awaited)),
    days.mayAnswerAhead &&
      days.own.hasAnswered === "no" &&
      // Translators: A short button: give answers now to questions that the game will ask later.
      button(t("Answer ahead"), { icon: "envelope", press: () => days.openAhead() }),
    !days.awayUntil(me.seat) && awayButton(session),
  ];
  return buttons.some(Boolean) && h("div.meanwhile", buttons);
}

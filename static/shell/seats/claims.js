/** Lets the players answer someone's request for a seat. */

import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
/** @import { LiveSession } from "../live/live-session.js" */
import { moment } from "../text/moments.js";
import { button, letterTiles, named } from "../ui/controls.js";
import { openSheet } from "../ui/dialogs.js";
import { slip } from "../ui/slip.js";

/** Words when a request falls due, in a game over days. @param {LiveSession} session @param {number} id */
export function claimDue({ presence }, id) {
  const due = presence.days?.claims.find((claim) => claim.id === id);
  return due && moment(due.at);
}

/** Words when a seat that has been given must be taken up. @param {LiveSession} session @param {number} id */
export function claimLapses({ presence, days }, id) {
  const due = presence.days?.claims.find((claim) => claim.id === id);
  return due && moment(due.at + days.secondsForAMove);
}

/** @param {LiveSession} session @param {number} id */
function openClaim(session, id) {
  const find = () => session.latest.claims.find((claim) => claim.id === id);
  /** @param {() => void} close @param {boolean} approve */
  const answer = (close, approve) => async () => {
    if (await session.ask("POST", `/claims/${id}`, { approve })) close();
  };
  const body = () => {
    const { seat, number } = find() ?? {};
    if (seat === undefined || !number) return h("p", t("That request is no longer open."));
    const player = named(session.latest.seats[seat].name);
    return h(
      "div.claiming",
      seat === session.latest.you
        ? h("p", t("Another device asks for your seat. Approve only if it is yours, and shows this number."))
        : h("p", t("Anyone can type a name. Approve only if {player} tells you this number.", { player })),
      letterTiles(number, (digits) => t("Number {digits}", { digits })),
    );
  };
  openSheet({
    kind: "small",
    title: () => t("Give the seat back?"),
    body,
    foot: (close) =>
      find() &&
      h(
        "div.row",
        button(tc("request for a seat", "Refuse"), { icon: "close", press: answer(close, false) }),
        button(tc("request for a seat", "Approve"), {
          kind: "primary",
          icon: "check",
          press: answer(close, true),
        }),
      ),
  });
}

/**
 * Draws this device's own news, and then a slip for each request that its player has a say in.
 * @param {LiveSession} session
 */
export function claims(session) {
  return [session.join.slips(), toAnswer(session)];
}

/** @param {LiveSession} session */
function toAnswer(session) {
  const { latest, me, tv, join } = session;
  const others = latest.claims.filter(({ id }) => id !== join.request.open?.id);
  return others.map(({ id, seat, approvals }) => {
    const own = me?.seat === seat;
    if (!tv && !own && (!me || me.latecomer)) return null;
    const player = named(latest.seats[seat].name);
    const due = claimDue(session, id);
    if (me && approvals.includes(me.player)) {
      const approved = own
        ? t("You approved the request for your seat.")
        : t("You approved the request for {player}’s seat.", { player });
      const prospect = due
        ? // Translators: “It” is a request for a seat. The time is such as “Fri 9:30 pm”.
          t("It goes through on {time}, unless someone refuses.", { time: due })
        : // Translators: “It” is a request for a seat.
          t("It goes through within a minute, unless someone refuses.");
      return slip("key", [approved, " ", prospect], null, id);
    }
    const asks = own ? t("Someone asks for your seat.") : t("Someone asks for {player}’s seat.", { player });
    const answer =
      me &&
      button(tc("request for a seat", "Answer"), { kind: "primary", press: () => openClaim(session, id) });
    const prospect =
      due &&
      (approvals.length
        ? t("It goes through on {time}, unless someone refuses.", { time: due })
        : // Translators: “It” is a request for a seat.
          t("From {time}, one approval is enough for it.", { time: due }));
    return slip("key", [asks, prospect && [" ", prospect]], answer, id);
  });
}

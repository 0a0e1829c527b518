/** Shows who is at the table and who is watching, with what can be done about each. */

import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
import { awayButton } from "../days/meanwhile.js";
import { remindButton } from "../days/remind.js";
/** @import { Child } from "../core/dom.js" */
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Presence, Seat } from "../types.js" */
import { moment } from "../text/moments.js";
import { button, icon, named, pieceImage } from "../ui/controls.js";
import { askFirst, openSheet } from "../ui/dialogs.js";
import { redraw } from "../ui/redraw.js";
import { levelWords } from "./bot-levels.js";
import { timeLeft } from "./clock.js";
import { askToHost } from "./settings.js";

/**
 * Offers what this page may do about someone who is slow or gone.
 * @param {LiveSession} session @param {Seat} other
 */
export function remedies(session, other) {
  const { seat, player, bot, stand_in } = other;
  const { latest, presence, me, tv } = session;
  if (tv || bot || stand_in || seat === latest.you || latest.status !== "playing") return [];
  const path = `/seats/${seat}`;
  const gone = presence.absent.includes(player);
  return [
    latest.waiting_on.includes(seat) && remindButton(session, [other]),
    me &&
      presence.overdue.includes(seat) &&
      // Translators: A button that makes the plainest move for a slow player.
      button(t("Move on"), { press: () => session.ask("POST", `${path}/passive`, { seen: latest.seq }) }),
    me &&
      (gone || presence.idle.includes(seat)) &&
      // Translators: A stand-in is a bot that plays for someone until they are back.
      button(t("Use a stand-in"), { icon: "bot", press: () => session.ask("POST", `${path}/stand-in`) }),
  ];
}

/** @param {LiveSession} session @param {Seat} seat */
export function standing({ presence, online, latest, days }, seat) {
  // Over days, having no page open is the usual thing.
  const there = days.isOn || online?.includes(seat.player) !== false;
  const until = days.awayUntil(seat.seat);
  return [
    seat.seat === latest.you ? t("You") : presence.held.includes(seat.player) && t("On this device"),
    seat.host && tc("noun", "Host"),
    seat.level ? levelWords(seat.level).bot : !there && tc("player", "Away"),
    until && t("Away until {time}", { time: moment(until) }),
    seat.stand_in && t("A stand-in is playing"),
  ].filter(Boolean);
}

/** @param {LiveSession} session @param {Seat} seat */
function seatRow(session, seat) {
  const { info, me, online } = session;
  const canAnswer = session.days.isOn ? !seat.bot : online?.includes(seat.player);
  const mayHost = me?.host && !seat.host && canAnswer && !seat.stand_in;
  const tags = [...standing(session, seat), online?.includes(seat.player) && t("Online")];
  return h(
    "li",
    { key: seat.player },
    pieceImage(info.id, seat.piece),
    h("span", named(seat.name), h("small", tags.filter(Boolean).join(" · "))),
    timeLeft(session, seat.seat),
    h(
      "div",
      remedies(session, seat),
      seat === me && awayButton(session),
      seat.host && askToHost(session),
      // Translators: A button that makes this player the host.
      mayHost && button(t("Make host"), { press: () => session.ask("POST", `/seats/${seat.seat}/host`) }),
    ),
  );
}

/** @typedef {Presence["watchers"][number]} Watcher */

/** @param {Watcher} watcher @param {Child} control */
function watcherRow({ id, name, tv }, control) {
  return h(
    "li",
    { key: id },
    icon(tv ? "tv" : "eye"),
    h("span", tv ? t("A TV") : name ? named(name) : tc("spectator with no name", "Someone")),
    control,
  );
}

/** @param {boolean} tv @param {string | null} name */
function removalWords(tv, name) {
  if (tv)
    return t("The TV will be kept out of this room and its rematches, until you let them back in here.");
  if (!name)
    return t(
      "That spectator will be kept out of this room and its rematches, until you let them back in here.",
    );
  return t("{spectator} will be kept out of this room and its rematches, until you let them back in here.", {
    spectator: named(name),
  });
}

/** @param {LiveSession} session @param {Watcher[]} removed @param {() => void} changed */
function watchers(session, removed, changed) {
  const { presence, me, latest } = session;
  const remove = async (/** @type {Watcher} */ { id, name, tv }) => {
    const words = removalWords(tv, name);
    const title = tv ? t("Remove the TV?") : t("Remove this spectator?");
    if (!(await askFirst({ title, words, yes: tc("person", "Remove"), no: t("Leave it") }))) return;
    await session.ask("DELETE", `/watchers/${id}`).then(changed);
  };
  const letIn = (/** @type {Watcher} */ { id }) => session.ask("DELETE", `/removed/${id}`).then(changed);
  const here = presence.watchers
    .filter(({ id }) => !removed.some((each) => each.id === id))
    .map((each) =>
      watcherRow(each, me?.host && button(tc("person", "Remove"), { press: () => remove(each) })),
    );
  // Translators: A button that lets a removed spectator watch again.
  const out = removed.map((each) => watcherRow(each, button(t("Let back in"), { press: () => letIn(each) })));
  const advice = me?.host && !latest.table.locked && t("To keep someone out for good, lock the room too.");
  return [
    here.length > 0 && [
      h("h3", tc("list of spectators", "Watching")),
      h("ul.people", here),
      advice && h("p.note", advice),
    ],
    me?.host && out.length > 0 && [h("h3", tc("list of spectators", "Removed")), h("ul.people", out)],
  ];
}

/** @param {LiveSession} session */
export function openPeople(session) {
  /** @type {Watcher[]} */
  let removed = [];
  const listRemoved = async () => {
    if (session.me?.host) ({ removed } = await session.call("GET", "/removed").catch(() => ({ removed })));
    redraw();
  };
  listRemoved();
  openSheet({
    kind: "small",
    title: () => t("Who is here"),
    body: () => {
      const { seats, status } = session.latest;
      const rows = seats.map((seat) => seatRow(session, seat));
      const rule = session.days.isOn
        ? t(
            "When a deadline passes, the plainest moves are made. From then on, a stand-in can play for that player.",
          )
        : t(
            "After a minute’s wait, any player can move play on. After two, or a minute offline, a stand-in can play.",
          );
      return h(
        "div.menu",
        h("ul.people", rows),
        status === "playing" && h("p.note", rule),
        watchers(session, removed, listRemoved),
      );
    },
  });
}

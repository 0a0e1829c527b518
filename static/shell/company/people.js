/** Who is at the table and who is watching, with what can be done about each. */

/** @import { LiveSession } from "../live.js" */
/** @import { Seat } from "../types.js" */
import { button, icon, named, pieceImage } from "../controls.js";
import { openSheet } from "../dialogs.js";
import { h, say } from "../dom.js";
import { toast } from "../notices.js";
import { preferences } from "../preferences.js";
import { capitalised } from "../wording.js";
import { timeLeft } from "./clock.js";

/** What this page may do about someone who is slow or gone. @param {LiveSession} session @param {Seat} other */
export function remedies(session, { seat, player, name, bot, stand_in }) {
  const { latest, presence, me, tv } = session;
  if (tv || bot || stand_in || seat === latest.you || latest.status !== "playing") return [];
  const path = `/seats/${seat}`;
  const ping = async () => {
    const from = me || !preferences.name || preferences.name === name ? {} : { name: preferences.name };
    if (await session.ask("POST", `${path}/ping`, from)) toast(say`${named(name)} has been pinged.`);
  };
  const gone = presence.absent.includes(player);
  return [
    latest.waiting_on.includes(seat) && !gone && button("Ping", { icon: "bell", press: ping }),
    me &&
      presence.overdue.includes(seat) &&
      button("Move on", { press: () => session.ask("POST", `${path}/passive`, { seen: latest.seq }) }),
    me &&
      gone &&
      button("Use a stand-in", { icon: "bot", press: () => session.ask("POST", `${path}/stand-in`) }),
  ];
}

/** @param {LiveSession} session @param {Seat} seat */
export function standing({ presence, online, latest }, seat) {
  const there = online?.includes(seat.player) !== false;
  return [
    seat.seat === latest.you ? "You" : presence.held.includes(seat.player) && "On this device",
    seat.host && "Host",
    seat.level ? `${capitalised(seat.level)} bot` : !there && "Away",
    seat.stand_in && "A stand-in is playing",
  ].filter(Boolean);
}

/** @param {LiveSession} session @param {Seat} seat */
function seatRow(session, seat) {
  const { info, me, online } = session;
  const mayHost = me?.host && !seat.host && online?.includes(seat.player) && !seat.stand_in;
  const tags = [...standing(session, seat), online?.includes(seat.player) && "Online"];
  return h(
    "li",
    { key: seat.player },
    pieceImage(info.id, seat.piece),
    h("span", named(seat.name), h("small", tags.filter(Boolean).join(" · "))),
    timeLeft(session, seat.seat),
    h(
      "div",
      remedies(session, seat),
      mayHost && button("Make host", { press: () => session.ask("POST", `/seats/${seat.seat}/host`) }),
    ),
  );
}

/** @param {LiveSession} session */
function watchers(session) {
  const { presence, me, latest } = session;
  const rows = presence.watchers.map(({ id, name, tv }) =>
    h(
      "li",
      { key: id },
      icon(tv ? "tv" : "eye"),
      h("span", tv ? "A TV" : name ? named(name) : "Someone"),
      me?.host && button("Remove", { press: () => session.ask("DELETE", `/watchers/${id}`) }),
    ),
  );
  const advice = me?.host && !latest.table.locked && "To keep someone out for good, lock the room too.";
  return rows.length > 0 && [h("h3", "Watching"), h("ul.people", rows), advice && h("p.note", advice)];
}

/** @param {LiveSession} session */
export function openPeople(session) {
  openSheet({
    kind: "small",
    title: () => "Who is here",
    body: () => {
      const { seats, status } = session.latest;
      const rows = seats.map((seat) => seatRow(session, seat));
      const rule =
        "After a minute’s wait, any player can move play on. After a minute offline, a stand-in can play.";
      return h(
        "div.menu",
        h("ul.people", rows),
        status === "playing" && h("p.note", rule),
        watchers(session),
      );
    },
  });
}

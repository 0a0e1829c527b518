/** Draws the room's prompts in the dock: whatever holds the table up, with the way past it. */

import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
import { meanwhile, nextTable, whoIsAway } from "../days/meanwhile.js";
import { claims } from "../seats/claims.js";
import { moment } from "../text/moments.js";
import { listed } from "../text/wording.js";
/** @import { Child } from "../core/dom.js" */
/** @import { LiveSession } from "../live/live-session.js" */
import { button, named } from "../ui/controls.js";
import { redraw } from "../ui/redraw.js";
import { slip } from "../ui/slip.js";
import { clock } from "./clock.js";
import { remedies } from "./people.js";
import { askToHost, setTable, speedChoice } from "./settings.js";
import { suggestion } from "./suggestion.js";

const LULL_MS = 15000;
const LONG_LULL_MS = 60000;

/** Gives a test of whether the room has stood at one `seq` for this long. @param {number} ms */
function lullOf(ms) {
  const lull = { at: -1, over: false, timer: 0 };
  const end = () => {
    lull.over = true;
    redraw();
  };
  return (/** @type {number} */ at) => {
    if (at !== lull.at) {
      clearTimeout(lull.timer);
      Object.assign(lull, { at, over: false, timer: setTimeout(end, ms) });
    }
    return lull.over;
  };
}

/** Says whether the table has stood still for long enough that a ping would not be rude. */
const isLull = lullOf(LULL_MS);
const isLongLull = lullOf(LONG_LULL_MS);

/** @param {LiveSession} session */
export function prompts(session) {
  const slips = session.shown.result
    ? [session.rematch.tally(), session.club.slip(), absentHost(session), nextTable(session)]
    : inPlay(session);
  return [h("div.cues", claims(session), slips), !session.shown.result && clock(session)];
}

/**
 * Draws the prompt about an absent host, who alone can move things on before and after a game.
 * @param {LiveSession} session
 */
export function absentHost(session) {
  const host = session.latest.seats.find((seat) => seat.host);
  const ask = isLongLull(session.lastMove) && askToHost(session);
  const request = hostRequest(session);
  if (request || !host || !ask) return request;
  const words = session.shown.result
    ? t("Only {host} can open a rematch.", { host: named(host.name) })
    : t("Only {host} can start the game.", { host: named(host.name) });
  return slip("clock", words, ask);
}

/** @param {LiveSession} session */
export function hostRequest(session) {
  const { latest, presence, me } = session;
  const asker = latest.seats.find(({ player }) => player === presence.asks_to_host);
  const host = latest.seats.find((seat) => seat.host);
  if (!asker || !host) return null;
  const names = { player: named(asker.name), host: named(host.name) };
  const give = (/** @type {number} */ seat) => () => session.ask("POST", `/seats/${seat}/host`);
  const due = presence.days?.host_answers_by;
  const dated = due && { ...names, time: moment(due) };
  const question = dated
    ? t("{player} becomes host unless you answer by {time}.", dated)
    : t("Are you there? If not, {player} becomes host in a minute.", names);
  if (me?.host)
    return slip("bell", question, [
      button(t("I’m here"), { kind: "primary", press: give(host.seat) }),
      button(tc("role of host", "Hand over"), { press: give(asker.seat) }),
    ]);
  if (dated && asker === me)
    return slip("bell", t("You become host unless {host} answers by {time}.", dated));
  if (dated) return slip("bell", t("{player} becomes host unless {host} answers by {time}.", dated));
  const words =
    asker === me
      ? t("You become host in a minute, unless {host} answers.", names)
      : t("{player} becomes host in a minute, unless {host} answers.", names);
  return slip("bell", words);
}

/** Says why a clock is not running, at a table that everyone had left. @param {LiveSession} session */
function stoppedClocks(session) {
  const { latest, presence, connected, me } = session;
  const stopped = presence.stopped
    .map((seat) => latest.seats[seat])
    .filter((each) => !each.bot && !each.stand_in);
  if (!connected || latest.table.paused || !stopped.length) return null;
  const goOn = (/** @type {string} */ label) =>
    me && button(label, { icon: "play", press: () => setTable(session, { paused: false }) });
  if (stopped.some(({ player }) => presence.held.includes(player)))
    return slip(
      "pause",
      t("The clock has stopped, since nobody was playing."),
      goOn(tc("resume the game", "Go on")),
    );
  const [first] = stopped;
  const players = listed(stopped.map(({ name }) => named(name)));
  // Translators: It may be one player or several.
  return slip("pause", t("No clock runs for {players} until they are back.", { players }), [
    // Translators: A button that resumes the game, though one or more players are away.
    goOn(t("Go on without them")),
    me &&
      stopped.length === 1 &&
      (presence.absent.includes(first.player) || presence.idle.includes(first.seat)) &&
      button(t("Use a stand-in"), {
        icon: "bot",
        press: () => session.ask("POST", `/seats/${first.seat}/stand-in`),
      }),
  ]);
}

/** @param {LiveSession} session @returns {Child[]} */
function inPlay(session) {
  const { latest, me, mayHost, tv } = session;
  const goOn =
    (me || mayHost) &&
    button(tc("resume the game", "Go on"), {
      icon: "play",
      press: () => setTable(session, { paused: false }),
    });
  const comeBack = () => session.ask("DELETE", `/seats/${latest.you}/stand-in`);
  return [
    latest.table.paused && slip("pause", t("Paused. The clocks and bots are stopped."), goOn),
    me?.stand_in &&
      slip(
        "bot",
        t("A stand-in is playing for you."),
        button(t("I’m back"), { kind: "primary", press: comeBack }),
      ),
    mayHost && onlyBotsPlay(session) && speedChoice(session),
    hostRequest(session),
    session.days.isOn && whoIsAway(session),
    session.curtain.reminder() ||
      (session.days.isOn
        ? missedDeadline(session) || meanwhile(session)
        : stoppedClocks(session) || holdUp(session)),
    suggestion(session),
    !me && !tv && session.join.invitation(),
  ];
}

/**
 * Says whether only bots are left playing. Someone who is out may still be asked things, and then has the
 * dock to themselves.
 * @param {LiveSession} session
 */
function onlyBotsPlay({ latest: { seats, waiting_on }, table }) {
  return seats.every(
    ({ seat, bot, stand_in }) => bot || stand_in || (table.isOut(seat) && !waiting_on.includes(seat)),
  );
}

/** Over days, only someone who has missed a deadline holds the table up. @param {LiveSession} session */
function missedDeadline(session) {
  const { latest, presence, days } = session;
  const late = latest.seats.find(
    ({ seat, player }) =>
      seat !== latest.you &&
      days.deadlineOf(seat) &&
      (presence.absent.includes(player) || presence.idle.includes(seat)),
  );
  if (!late || !session.connected || session.awaitsYou || days.othersWaiting.length) return null;
  return slip(
    "clock",
    t("{player} missed their last deadline.", { player: named(late.name) }),
    remedies(session, late),
  );
}

/**
 * Prompts about the person who most holds the table up. Nobody is shown it while they have a decision of
 * their own.
 * @param {LiveSession} session
 */
function holdUp(session) {
  const { latest, presence, connected } = session;
  const lulled = isLull(session.lastMove);
  if (!connected || latest.table.paused || latest.waiting_on.includes(latest.you ?? -1)) return null;
  const awaited = latest.waiting_on
    .map((seat) => latest.seats[seat])
    .filter((each) => !each.bot && !each.stand_in);
  const gone = awaited.find(({ player }) => presence.absent.includes(player));
  const late = awaited.find(({ seat }) => presence.overdue.includes(seat));
  const idle = awaited.find(({ seat }) => presence.idle.includes(seat));
  const seat = gone ?? idle ?? late ?? (lulled && awaited[0]);
  if (!seat) return null;
  const player = named(seat.name);
  const prompt = (/** @type {string} */ symbol, /** @type {Child} */ words) =>
    slip(symbol, words, remedies(session, seat));
  if (gone) return prompt("offline", t("{player} has been gone for a while.", { player }));
  if (!presence.online.includes(seat.player)) return prompt("offline", t("{player} is offline.", { player }));
  if (idle) return prompt("clock", t("{player} seems to have wandered off.", { player }));
  // Translators: To make a move.
  if (late) return prompt("clock", t("{player} has had over a minute.", { player }));
  return prompt("clock", t("{player} is thinking.", { player }));
}

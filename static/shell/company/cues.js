/** The slips that the room adds to the dock: whatever holds the table up, with the way past it. */

/** @import { Child } from "../dom.js" */
/** @import { LiveSession } from "../live.js" */
import { button, named } from "../controls.js";
import { h, say } from "../dom.js";
import { redraw } from "../screen.js";
import { claims } from "./claims.js";
import { clock } from "./clock.js";
import { remedies } from "./people.js";
import { setTable, speedChoice } from "./settings.js";
import { slip } from "./slip.js";
import { suggestion } from "./suggestion.js";

const LULL_MS = 15000;
const lull = { at: -1, over: false, timer: 0 };

/** Whether the game has stood still for long enough that a ping would be no rudeness. @param {LiveSession} session */
function isLull({ lastMove: at }) {
  if (at !== lull.at) {
    clearTimeout(lull.timer);
    const end = () => {
      lull.over = true;
      redraw();
    };
    Object.assign(lull, { at, over: false, timer: setTimeout(end, LULL_MS) });
  }
  return lull.over;
}

/** @param {LiveSession} session */
export function cues(session) {
  const slips = session.shown.result ? [session.evening.tally()] : inPlay(session);
  return [h("div.cues", claims(session), slips), !session.shown.result && clock(session)];
}

/** @param {LiveSession} session @returns {Child[]} */
function inPlay(session) {
  const { latest, me, hasSay, tv } = session;
  const goOn =
    (me || hasSay) && button("Go on", { icon: "play", press: () => setTable(session, { paused: false }) });
  const comeBack = () => session.ask("DELETE", `/seats/${latest.you}/stand-in`);
  return [
    latest.table.paused && slip("pause", "Paused. The clocks and bots are stopped.", goOn),
    me?.stand_in &&
      slip("bot", "A stand-in is playing for you.", button("I’m back", { kind: "primary", press: comeBack })),
    hasSay && onlyBotsPlay(session) && speedChoice(session),
    session.curtain.reminder() || holdUp(session),
    suggestion(session),
    !me && !tv && session.door.invitation(),
  ];
}

/** Someone who is out may still be asked things, and then has the dock to themselves. @param {LiveSession} session */
function onlyBotsPlay({ latest: { seats, waiting_on }, table }) {
  return seats.every(
    ({ seat, bot, stand_in }) => bot || stand_in || (table.isOut(seat) && !waiting_on.includes(seat)),
  );
}

/** The person who most needs a nudge. Nobody is shown it while they have a decision of their own. @param {LiveSession} session */
function holdUp(session) {
  const { latest, presence, connected } = session;
  const lulled = isLull(session);
  if (!connected || latest.table.paused || latest.waiting_on.includes(latest.you ?? -1)) return null;
  const awaited = latest.waiting_on
    .map((seat) => latest.seats[seat])
    .filter((each) => !each.bot && !each.stand_in);
  const gone = awaited.find(({ player }) => presence.absent.includes(player));
  const late = awaited.find(({ seat }) => presence.overdue.includes(seat));
  const seat = gone ?? late ?? (lulled && awaited[0]);
  if (!seat) return null;
  const name = named(seat.name);
  if (gone) return slip("offline", say`${name} has been gone for a while.`, remedies(session, seat));
  if (!presence.online.includes(seat.player))
    return slip("offline", say`${name} is offline.`, remedies(session, seat));
  return slip(
    "clock",
    say`${name} ${late ? "has had over a minute" : "is thinking"}.`,
    remedies(session, seat),
  );
}

/** Checks a seated player's device in, and picks the moment at which a table offers notices. */

/** @import { LiveSession } from "../live/live-session.js" */
import { t } from "../core/translate.js";
import { isSheetOpen } from "../ui/dialogs.js";
import { checkIn, offerNotices } from "./open.js";

/** @param {LiveSession} session */
function standingOf({ shown, me, days }) {
  return {
    seated: Boolean(me),
    hosting: Boolean(me?.host),
    status: shown.status,
    overDays: days.isOn,
    awaited: shown.status === "playing" && shown.waiting_on.includes(me?.seat ?? -1),
  };
}

/**
 * Says whether the player has just sat down, set the pace, started the game or finished their move.
 * @param {ReturnType<typeof standingOf>} before @param {ReturnType<typeof standingOf>} now
 */
function isOwnDoing(before, now) {
  if (!before.seated || (before.awaited && !now.awaited)) return true;
  return now.hosting && (!before.overDays || before.status !== now.status);
}

/** Returns what is to be called whenever the table has come to rest. @param {LiveSession} session */
export function followForNotices(session) {
  /** @type {ReturnType<typeof standingOf> | undefined} */
  let last;
  let [hasTapped, isDue] = [false, false];

  // It gets in the way of no decision and no other sheet.
  const offerIfDue = () => {
    if (!isDue || last?.awaited || isSheetOpen() || session.isCovered) return;
    isDue = false;
    offerNotices(t("This game goes on over days. Shall this device tell you when it is your turn?"));
  };
  for (const type of ["click", "keydown"])
    addEventListener(type, () => (hasTapped = true), { capture: true });
  addEventListener("close", () => setTimeout(offerIfDue), { capture: true });

  return () => {
    if (session.tv || !session.ready) return;
    const now = standingOf(session);
    if (now.seated) checkIn();
    const makesSense = now.seated && now.overDays && now.status !== "finished";
    isDue = makesSense && (isDue || Boolean(hasTapped && last && isOwnDoing(last, now)));
    last = now;
    offerIfDue();
  };
}

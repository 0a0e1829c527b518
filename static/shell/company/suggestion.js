/** "Suggest a move". The server works it out from what this seat can see. */

/** @import { LiveSession } from "../live.js" */
/** @import { Json } from "../types.js" */
import { button, iconButton } from "../controls.js";
import { tool } from "../furniture.js";
import { andRedraw, redraw } from "../screen.js";
import { slip } from "./slip.js";

/** @type {{ decision: string, advice: Json } | null} */
let given = null;

/** Changes when the player's choices do, and not when someone chats. @param {LiveSession} session */
function decisionOf({ latest }) {
  return JSON.stringify([latest.you, latest.legal]);
}

/** @param {LiveSession} session */
export function suggestionTool(session) {
  const { latest, me } = session;
  if (!latest.table.suggestions || !me || latest.status !== "playing") return null;
  const ask = async () => {
    session.playback.skip();
    const decision = decisionOf(session);
    const advice = await session.ask("GET", "/suggestion");
    given = advice && { decision, advice };
    redraw();
  };
  const lit = session.shown.waiting_on.includes(me.seat);
  return tool("bulb", "Suggest", ask, { "aria-label": "Suggest a move", class: { lit } });
}

/** @param {LiveSession} session */
export function suggestion(session) {
  if (given && given.decision !== decisionOf(session)) given = null;
  if (!given) return null;
  const { action, reason, seq } = given.advice;
  const dismiss = andRedraw(() => (given = null));
  const follow = () => {
    dismiss();
    session.act(action, seq);
  };
  return slip(
    "bulb",
    [session.table.subjectOf?.(action), " ", reason],
    [button("Do it", { press: follow }), iconButton("close", "No, thanks", dismiss)],
  );
}

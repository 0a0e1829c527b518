/** Provides t("Suggest a move"), which the server works out from what this seat can see. */

import { t } from "../core/translate.js";
import { tool } from "../table/frame.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Json } from "../types.js" */
import { button, iconButton } from "../ui/controls.js";
import { andRedraw, redraw } from "../ui/redraw.js";
import { slip } from "../ui/slip.js";

/** @type {{ decision: string, advice: Json } | null} */
let given = null;

/**
 * Returns a key that changes when the player's choices do, and not when someone chats.
 * @param {LiveSession} session
 */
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
  const lit = session.awaitsYou;
  // Translators: A tool's label, short for “Suggest a move”.
  return tool("bulb", t("Suggest"), ask, { "aria-label": t("Suggest a move"), class: { lit } });
}

/** Returns the action that is being suggested, for a table to mark. @param {LiveSession} session */
export function suggestedAction(session) {
  return given?.decision === decisionOf(session) ? given.advice.action : null;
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
    // Translators: A button that makes the suggested move.
    [button(t("Do it"), { press: follow }), iconButton("close", t("No, thanks"), dismiss)],
  );
}

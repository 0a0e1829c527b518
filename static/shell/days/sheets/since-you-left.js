/** Tells a player who comes back to a game over days what they have missed, in a few lines. */

/** @import { Child } from "../../core/dom.js" */
import { h } from "../../core/dom.js";
import { t, tn } from "../../core/translate.js";
/** @import { LiveSession } from "../../live/live-session.js" */
/** @import { GameEvent } from "../../types.js" */
import { isRoomEvent, spoken } from "../../table/room-log.js";
import { button, icon } from "../../ui/controls.js";
import { isSheetOpen, openSheet } from "../../ui/dialogs.js";

const MOST_MOVES = 6;
const MOST_MESSAGES = 3;

/** @param {GameEvent[]} events @param {LiveSession["me"]} me */
function messages(events, me) {
  return events.filter(({ type, player }) => type === "chat" && player !== me?.player);
}

/** @param {LiveSession} session @param {GameEvent[]} events @returns {[string, Child][]} */
function news({ table, me }, events) {
  const moves = events.filter((event) => !isRoomEvent(event));
  const wasLate = events.some(({ type, seat }) => type === "played_for" && seat === me?.seat);
  const lines =
    table.sinceYouLeft?.(moves, wasLate) ??
    moves
      .map((event) => table.describe(event)?.words)
      .filter(Boolean)
      .slice(-MOST_MOVES)
      .map((words) => ["log", words]);
  const said = messages(events, me);
  const unshown = said.length - MOST_MESSAGES;
  const all = /** @type {[string, Child][]} */ ([
    ["clock", wasLate && t("Your time ran out, so the plainest moves were made for you.")],
    ...lines,
    [
      "chat",
      unshown > 0 &&
        tn("{count} earlier message is in the chat.", "{count} earlier messages are in the chat.", unshown),
    ],
    ...said.slice(-MOST_MESSAGES).map((line) => ["chat", spoken(line)]),
  ]);
  return all.filter(([, words]) => words);
}

/** @param {LiveSession} session @param {number} after The last `seq` that the player knows of. */
export async function tellSince(session, after) {
  const { you, seq } = session.latest;
  // The log still has it all.
  const events = await session.log.between(after, seq).catch(() => []);
  const isBusy = session.isCovered || isSheetOpen() || session.underWay.length > 0;
  const lines = isBusy || you !== session.latest.you ? [] : news(session, events);
  if (!lines.length) return;
  if (messages(events, session.me).length <= MOST_MESSAGES) session.chat.markShown(after, seq);
  openSheet({
    kind: "small",
    title: () => t("Since you left"),
    body: () =>
      h(
        "ul.since",
        lines.map(([symbol, words]) => h("li", icon(symbol), h("span", words))),
      ),
    // Translators: A button that closes the summary of what you missed.
    foot: (close) => h("div.row", button(t("To the table"), { kind: "primary", press: close })),
  });
}

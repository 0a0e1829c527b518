/** The one line that says what the table waits for, and from whom. */

/** @import { Child } from "../shell/dom.js" */
/** @import { Table } from "./table.js" */
/** @import { Question } from "./types.js" */
import { say } from "../shell/dom.js";
import { count } from "../shell/wording.js";

/** @param {Table} table @returns {Child} */
export function status(table) {
  const { view, shown } = table;
  if (table.narration) return table.narration;
  if (shown.result) return table.winnerWords(shown.result.winners);
  if (!view.question) return "…";
  const [yours, theirs] = questionWords(table, view.question);
  return view.question.seat === table.you ? yours : say`${table.who(view.question.seat)} ${theirs}`;
}

/** @param {Table} table @param {Question} question @returns {[string, string]} */
function questionWords({ data, view }, question) {
  const ability = data.cards[view.abilities.at(-1) ?? ""]?.name;
  switch (question.kind) {
    case "play":
      return question.extra
        ? ["Play another card?", "may play again"]
        : ["Your turn: play a card", "to play a card"];
    case "player":
      return [`${ability}: on whom?`, `to aim ${ability}`];
    case "card":
      return [
        `${ability}: ${pickWords(question).ask}${question.times > 1 && question.to !== "well" ? ` (${question.times} to go)` : ""}`,
        `to pick a card for ${ability}`,
      ];
    case "number":
      return [`${ability}: how many from the Well?`, "to pick how many Well cards"];
    case "offer": {
      const { name } = data.cards[view.centre ?? ""];
      return [`Take ${name} for your next life?`, `to take or refuse ${name}`];
    }
    default:
      return [`Spend ${count(question.short, "ring")} to climb?`, "to spend rings, or keep them"];
  }
}

/** What to ask for a card, and what to call the button that picks it. @param {Question} question */
export function pickWords({ to, copies }) {
  if (copies)
    return to
      ? { ask: "ruin a card, and use it", verb: "Ruin and use" }
      : { ask: "pick a Deed to use", verb: "Use" };
  /** @type {Record<string, { ask: string, verb: string }>} */
  const words = {
    hand: { ask: "pick a card to take", verb: "Take" },
    future: { ask: "pick a card to save", verb: "Save" },
    deeds: { ask: "pick a card as a Deed", verb: "Lay" },
    ruins: { ask: "pick a card to ruin", verb: "Ruin" },
    well: { ask: "put a card back; the last ends on top", verb: "Put back" },
  };
  return words[to];
}

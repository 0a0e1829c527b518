/** What the table waits for, the card in question in plain words, and the decision. */

/** @import { Table } from "./table.js" */
import { hint } from "../shell/controls.js";
import { h, say, textOf } from "../shell/dom.js";
import { afterwards } from "../shell/furniture.js";
import { optionButtons } from "../shell/options.js";
import { cardName } from "./cards.js";
import { options } from "./options.js";
import { status } from "./status.js";

/** @type {Record<string, string>} */
const HINTS = {
  play: "Tap a card. Lay Deeds of one colour until their points reach the score needed.",
  offer: "Every card used for its ability is offered to a rival.",
  rings: "Each ring makes up one missing point.",
};

/** The card that is picked up, or else the ability that is running. @param {Table} table */
function guidance(table) {
  const { data, view, shown, question, selected } = table;
  const relevant = !question || question.kind === "play" || question.kind === "card";
  const kind =
    (relevant && selected?.card) || (view.question?.kind === "offer" ? view.centre : view.abilities.at(-1));
  const victim = question?.kind === "card" && !selected && view.actor !== table.you;
  const advice = question && HINTS[question.kind];
  const first = advice && hint(`karmaka ${question.kind}`, `${shown.code} ${question.id}`, advice);
  if (first && !(relevant && selected)) return first;
  if (kind && victim)
    return say`${table.who(view.actor)} aimed ${cardName(data, kind)} at you. Choose what to lose.`;
  if (kind && !shown.result) return [cardName(data, kind), ": ", data.cards[kind].text];
  return question?.kind === "play" && "Tap a card in your Hand to see its three uses.";
}

/** @param {Table} table */
export function dock(table) {
  const { view, session } = table;
  const words = guidance(table);
  return [
    h("p.status", view.question && table.piece(view.question.seat), h("span", status(table))),
    h(
      "div.guidance",
      { "aria-live": table.selected ? "polite" : "off", class: { unseen: !textOf(words) } },
      words,
    ),
    optionButtons(session, options(table), table.question?.kind),
    afterwards(table, ["See the table", "See the result"]),
  ];
}

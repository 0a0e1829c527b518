/** Draws the dock: what the table waits for, the card in question in plain words, and the decision. */

/** @import { Table } from "../table.js" */
import { endButtons, h, hint, optionButtons, t, textOf } from "../../shell/sdk.js";
import { cardName } from "../cards.js";
import { status } from "../text/status.js";
import { options } from "./options.js";

/** @type {Record<string, string>} */
const HINTS = {
  play: t("Tap a card. Lay Deeds of one colour until their points reach the score needed."),
  offer: t("Every card used for its ability is offered to a rival."),
  rings: t("Each ring makes up one missing point."),
};

/** Explains the card that is picked up, or else the ability that is running. @param {Table} table */
function guidance(table) {
  const { data, view, shown, question, selected } = table;
  const relevant = !question || question.kind === "play" || question.kind === "card";
  const kind =
    (relevant && selected?.card) || (view.question?.kind === "offer" ? view.centre : view.abilities.at(-1));
  const victim = question?.kind === "card" && !selected && view.actor !== table.you;
  const advice = question && HINTS[question.kind];
  const first = advice && hint(`karmaka ${question.kind}`, `${shown.code} ${question.id}`, advice);
  if (kind && victim)
    return t("{player} aimed {card} at you. Choose what to lose.", {
      player: table.who(view.actor),
      card: cardName(data, kind),
    });
  if (kind && !shown.result)
    return [h("p", cardName(data, kind), ": ", data.cards[kind].text), question?.kind === "offer" && first];
  return (
    first || (question?.kind === "play" && h("p.idle", t("Tap a card in your Hand to see its three uses.")))
  );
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
    endButtons(table, [t("See the table"), t("See the result")]),
  ];
}

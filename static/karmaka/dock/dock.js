/** Draws the dock: what the table waits for, the card in question in plain words, and the decision. */

/** @import { Table } from "../table.js" */
import { endButtons, firstTip, h, optionButtons, t, textOf } from "../../shell/sdk.js";
import { cardName } from "../cards.js";
import { foresight } from "../text/foresight.js";
import { status } from "../text/status.js";
import { tip } from "../text/tips.js";
import { options } from "./options.js";

/** @param {Table} table @param {boolean} isBesideCard Whether a card's text needs the room too. */
function recapLines(table, isBesideCard) {
  const { news, others } = table.recap;
  if (!news.length && !others.length) return null;
  const rest =
    others.length > 0 &&
    h(
      "p.others-did",
      others.map((words) => [h("span", words), " "]),
    );
  const props = { key: "recap", tabindex: 0, class: { brief: isBesideCard, quiet: !news.length } };
  return h("div.recap", props, news, rest);
}

/** Explains the card that is picked up, or else the ability that is running. @param {Table} table */
function guidance(table) {
  const { data, view, shown, question, selected, foreseen } = table;
  const relevant = !question || question.kind === "play" || question.kind === "card";
  const isOffer = view.question?.kind === "offer";
  const kind = (relevant && selected?.card) || (isOffer ? view.centre : view.abilities.at(-1));
  const victim = question?.kind === "card" && !selected && view.actor !== table.you;
  const first = firstTip(table.session, tip(table));
  if (kind && victim)
    return t("{player} aimed {card} at you. Choose what to lose.", {
      player: table.who(view.actor),
      card: cardName(data, kind),
    });
  if (shown.result) return null;
  const recap = recapLines(table, Boolean(kind));
  if (!kind) return [recap, first];
  return [
    // Translators: Half of the saying "What goes around comes around": your deeds come back to you.
    isOffer && h("p.saying", h("b", t("What goes around…"))),
    recap,
    h("p", cardName(data, kind), ": ", data.cards[kind].text, foreseen && [" ", foresight(table, foreseen)]),
    question?.kind === "offer" && first,
  ];
}

/** @param {Table} table */
export function dock(table) {
  const { view, session, selected } = table;
  const words = guidance(table);
  return [
    h(
      "p.status",
      view.question && table.piece(view.question.seat),
      h("span", table.statusLine(status(table))),
    ),
    h(
      "div.guidance",
      { "aria-live": selected ? "polite" : "off", class: { unseen: !textOf(words), holding: selected } },
      words,
    ),
    optionButtons(session, options(table), table.question?.kind),
    endButtons(table, [t("See the table"), t("See the result")]),
  ];
}

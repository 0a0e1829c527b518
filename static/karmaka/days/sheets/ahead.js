/** Draws what can be answered ahead: whether to spend rings, and each card's karmic offer. */

/** @import { Standing } from "../../../shell/types.js" */
/** @import { Table } from "../../table.js" */
import { choiceGroup, h, t, tc, toggle } from "../../../shell/sdk.js";
import { cardName } from "../../cards.js";

/** Stands for having no standing answer. */
const ASK = "ask";
/** @type {Record<string, string>} */
const ANSWERS = {
  // Translators: A short choice: have no ready answer to this card's karmic offer.
  [ASK]: tc("karmic offer", "Ask me"),
  accept: tc("karmic offer", "Take"),
  refuse: tc("karmic offer", "Refuse"),
};

/** @param {Table} table @param {Standing} standing */
function offers({ data }, { choices, given, change }) {
  /** @type {{ cards: string[], answers: string[] }} */
  const { cards, answers } = choices.offers;
  const options = [ASK, ...answers].map((value) => ({ value, label: ANSWERS[value] }));
  const answerTo = (/** @type {string} */ card) => given.offers?.[card] ?? ASK;
  /** @param {string[]} kinds */
  const choose = (kinds) => (/** @type {string} */ answer) =>
    change((now) => {
      const all = { ...now.offers, ...Object.fromEntries(kinds.map((kind) => [kind, answer])) };
      return { ...now, offers: Object.fromEntries(Object.entries(all).filter(([, each]) => each !== ASK)) };
    });
  const shared = new Set(cards.map(answerTo)).size === 1 ? answerTo(cards[0]) : "";
  const row = (/** @type {string} */ card) =>
    h(
      "li",
      { key: card },
      h("p", cardName(data, card), " ", h("small", data.cards[card].text)),
      choiceGroup(data.cards[card].name, options, answerTo(card), choose([card])),
    );
  return h(
    "section",
    h("h3", t("Karmic offers")),
    h("p.note", t("A card that you take goes to your Future Life. One that nobody takes goes to the Ruins.")),
    choiceGroup(t("Every card"), options, shared, choose(cards)),
    h("ul.offers-ahead", cards.map(row)),
  );
}

/** @param {Table} table @param {Standing} standing */
export function aheadForm(table, standing) {
  const { choices, given, change } = standing;
  const spend = (/** @type {boolean} */ on) => change((now) => ({ ...now, spend_rings: on }));
  return [
    choices.spend_rings &&
      h(
        "section",
        toggle(t("Spend rings to climb"), Boolean(given.spend_rings), spend),
        h("p.note", t("You pay one ring for each missing point, and only when that lets you climb.")),
      ),
    choices.offers && offers(table, standing),
  ];
}

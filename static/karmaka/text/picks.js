/** Words each request to pick a card, and the button that answers it. */

/** @import { Question } from "../types.js" */
import { t, tc } from "../../shell/sdk.js";

/**
 * @typedef {object} PickWords
 * @property {string} icon Shows where the card goes, or that it is used.
 * @property {string} ask Asks for a card.
 * @property {string} verb Labels the button until a card is picked up.
 * @property {(card: string) => string} naming Labels it from then on.
 */

/** @type {Record<string, PickWords>} */
const PICKS = {
  hand: {
    icon: "check",
    // Translators: Follows a card's name and a colon.
    ask: t("pick a card to take"),
    // Translators: A button: take it into your Hand.
    verb: tc("a card", "Take"),
    // Translators: A button: take it into your Hand.
    naming: (card) => tc("a card", "Take {card}", { card }),
  },
  future: {
    icon: "sprout",
    // Translators: Follows a card's name and a colon.
    ask: t("pick a card to save"),
    // Translators: A button: keep it for your Future Life.
    verb: tc("a card", "Save"),
    // Translators: A button: keep it for your Future Life.
    naming: (card) => tc("a card", "Save {card}", { card }),
  },
  deeds: {
    icon: "star",
    // Translators: Follows a card's name and a colon.
    ask: t("pick a card as a Deed"),
    // Translators: A button: lay it as a Deed.
    verb: tc("a card", "Lay"),
    // Translators: A button: lay it as a Deed.
    naming: (card) => tc("a card", "Lay {card}", { card }),
  },
  ruins: {
    icon: "ruins",
    // Translators: Follows a card's name and a colon. To ruin is to send to the Ruins.
    ask: t("pick a card to ruin"),
    // Translators: A button: send it to the Ruins.
    verb: tc("a card", "Ruin"),
    // Translators: A button: send it to the Ruins.
    naming: (card) => tc("a card", "Ruin {card}", { card }),
  },
  well: {
    icon: "undo",
    // Translators: Follows a card's name and a colon. The cards go back onto the Well.
    ask: t("put a card back; the last ends on top"),
    // Translators: A button: return it to the Well.
    verb: tc("a card", "Put back"),
    // Translators: A button: return it to the Well.
    naming: (card) => tc("a card", "Put back {card}", { card }),
  },
  ruinAndUse: {
    icon: "bolt",
    // Translators: Follows a card's name and a colon.
    ask: t("ruin a card, and use it"),
    // Translators: A button: send it to the Ruins, and use its ability.
    verb: tc("a card", "Ruin and use"),
    // Translators: A button: send it to the Ruins, and use its ability.
    naming: (card) => tc("a card", "Ruin and use {card}", { card }),
  },
  use: {
    icon: "bolt",
    // Translators: Follows a card's name and a colon.
    ask: t("pick a Deed to use"),
    // Translators: A button: use its ability.
    verb: tc("a card", "Use"),
    // Translators: A button: use its ability.
    naming: (card) => tc("a card", "Use {card}", { card }),
  },
};

/** @param {Question} question */
export function pickWords({ to, copies }) {
  if (copies) return to ? PICKS.ruinAndUse : PICKS.use;
  return PICKS[to];
}

/** Gives the meaning of each of Karmaka's words. It is loaded after the table. */

/** @import { Term } from "../../shell/types.js" */
/** @import { Data } from "../types.js" */
import { listed, t, tc, textOf } from "../../shell/sdk.js";

/** @param {Data} data @returns {Term[]} */
export function terms({ ladder, life_cards: lifeCards }) {
  const scores = textOf(listed(ladder.flatMap(({ needed }) => needed ?? [])));
  return [
    {
      // Translators: In this context, list every form that the word takes in your sentences, with commas
      // between. The first is its title. Each is underlined wherever it stands as a whole word.
      forms: tc("forms of a term", "Ladder, rung, rungs"),
      // Translators: {scores} is a list of numbers.
      meaning: t("Die with a high enough score to climb one rung. The rungs take {scores}.", { scores }),
    },
    {
      forms: tc("forms of a term", "Transcendence"),
      meaning: t("The top of the Ladder. The first to reach it wins."),
    },
    {
      forms: tc("forms of a term", "Deed, Deeds"),
      meaning: t("A card laid face up for its points. Only your best colour counts, with any mosaics."),
    },
    {
      forms: tc("forms of a term", "Exposed Deed, Exposed"),
      meaning: t("The Deed that a player laid last, on top. Rivals’ abilities can take, ruin or copy it."),
    },
    {
      forms: tc("forms of a term", "Future Life"),
      meaning: t("The cards that you save face down. They become your Hand when you are reborn."),
    },
    {
      forms: tc("forms of a term", "Hand"),
      meaning: t("The cards that you can play. This life ends when your turn finds Hand and Deck empty."),
    },
    {
      forms: tc("forms of a term", "Deck"),
      meaning: t(
        "Your own face-down pile. You draw one card from it each turn, and may pass while it lasts.",
      ),
    },
    {
      forms: tc("forms of a term", "ability, abilities"),
      meaning: t("What a card says that it does. Once you use it, a rival may keep the card."),
    },
    {
      forms: tc("forms of a term", "karmic offer, offer, offered"),
      meaning: t("A card used for its ability is offered to a rival, who may put it on their Future Life."),
    },
    {
      forms: tc("forms of a term", "Karmic Ring, Karmic Rings, ring, rings"),
      meaning: t(
        "You gain one when you die without climbing. At a later death each makes up one missing point.",
      ),
    },
    {
      forms: tc("forms of a term", "rebirth, reborn, limbo, last breath"),
      meaning: t(
        "Your Deeds are scored and then ruined. Your Future Life becomes your Hand, and a new Deck makes that up to {number} cards.",
        { number: lifeCards },
      ),
    },
    {
      forms: tc("forms of a term", "mosaic, mosaics"),
      meaning: t("A wild card. As a Deed it counts with whichever colour is your best."),
    },
    { forms: tc("forms of a term", "Well"), meaning: t("The face-down pile that everyone shares.") },
    {
      forms: tc("forms of a term", "Ruins, ruin, ruins, ruined"),
      meaning: t("The face-up discards. To ruin a card is to put it there."),
    },
    {
      forms: tc("forms of a term", "extra play"),
      meaning: t("You may play one more card from your Hand in this turn."),
    },
  ];
}

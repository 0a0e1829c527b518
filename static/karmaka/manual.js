/** Explains how to play. Every number and card comes from the engine's data. */

/** @import { Child } from "../shell/sdk.js" */
/** @import { Chapter, GameInfo } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { h, icon, isRightToLeft, keysChapter, list, p, pieceImage, t, tc } from "../shell/sdk.js";
import { card, cardBack, creature, fan, gallery, sign } from "./cards.js";
import { COLOUR } from "./text/words.js";

/** @param {Child} thing @param {Child} caption */
export const captioned = (thing, caption) => h("div.figure-thing", thing, h("span", caption));

/** @param {GameInfo} info @returns {Chapter[]} */
export function chapters(info) {
  const data = /** @type {Data} */ (info.data);
  const pile = (/** @type {string[]} */ ...kinds) => fan(data, kinds);
  const points = (/** @type {string[]} */ ...kinds) =>
    kinds.reduce((sum, kind) => sum + data.cards[kind].points, 0);
  const colours = [...new Set(Object.values(data.cards).map(({ colour }) => colour))];
  const ofColour = (/** @type {string} */ colour) =>
    Object.keys(data.cards).filter((kind) => data.cards[kind].colour === colour);
  return [
    {
      title: t("Many short lives"),
      picture: info.pieces.map(({ id }) => captioned(pieceImage(info.id, id), "")),
      body: [
        p(
          t(
            "You begin as a dung beetle. Live well, and you are reborn a rung higher. Cheat and steal if you like, but every card that you use on others is offered to them for their next life.",
          ),
        ),
        p(info.credit),
      ],
    },
    {
      title: t("The goal"),
      picture: data.ladder.map(({ name, needed }, rung) =>
        captioned(creature(rung), [name, needed && h("b", ` ${needed}`)]),
      ),
      body: p(
        t(
          "Be the first to climb the <b>Karmic Ladder</b> to Transcendence. To leave a rung, end a life with at least the score shown on it. Nobody ever moves down.",
        ),
      ),
    },
    {
      title: t("Your turn"),
      picture: [
        captioned(card(data, "salvage"), tc("Karmaka", "Deed")),
        captioned(cardBack(), tc("Karmaka", "Future Life")),
        captioned(card(data, "thievery"), tc("Karmaka", "Ability")),
      ],
      body: [
        p(
          t(
            "You start with {inHand} cards in your Hand and {inDeck} in your own Deck. Draw one from your Deck, if it has any, then play a card in one of three ways:",
            { inHand: data.starting_hand, inDeck: data.starting_deck },
          ),
        ),
        list(
          // Translators: This and the next two are a list of the ways to play a card.
          t("As a <b>Deed</b>, face up, for its points."),
          t("To your <b>Future Life</b>, face down. These cards are your Hand in your next life."),
          t("For its <b>ability</b>. It then scores nothing."),
        ),
        p(t("While your Deck still has a card, you may pass instead.")),
      ],
    },
    {
      title: t("Scoring a life"),
      picture: captioned(
        pile("vengeance", "salvage", "crisis", "embody"),
        // Translators: A caption: red cards worth {points}, with one mosaic card, score {total}.
        t("Red {points} and a mosaic: {total}", {
          points: points("vengeance", "crisis"),
          total: points("vengeance", "crisis", "embody"),
        }),
      ),
      body: p(
        t(
          "Only your <b>best colour</b> counts. A <b>mosaic</b> adds its point to whichever that is. Your latest Deed is <b>Exposed</b>, and some cards can steal or ruin it, so cover a good Deed with a poor one.",
        ),
      ),
    },
    {
      title: t("What goes around"),
      picture: [
        // Translators: A caption. "It" is a card.
        captioned(card(data, "vengeance"), t("You use it")),
        icon("next"),
        // Translators: A caption. "They" is a rival, and "it" the card that you used.
        captioned(cardBack(), t("They keep it")),
      ],
      body: [
        p(
          t(
            "A card played for its ability is then <b>offered</b> to a rival, who may take it for their Future Life. If nobody does, it goes to the Ruins.",
          ),
        ),
        p(
          t(
            "If you aimed it at just one rival, only they are asked. Otherwise the rivals are asked in turn.",
          ),
        ),
      ],
    },
    {
      title: t("Death and rebirth"),
      picture: [
        captioned(creature(0), t("Too few points")),
        icon("next"),
        captioned(sign("ring"), t("A Karmic Ring")),
      ],
      body: [
        p(
          t(
            "When your turn comes and you have no Hand and no Deck, your life ends. With enough points you climb a rung.",
          ),
        ),
        list(
          t(
            "If you fall short, you gain a <b>Karmic Ring</b>. At a later death, each ring can make up one missing point.",
          ),
          t(
            "Your Deeds go to the Ruins, and your Future Life becomes your Hand. If that is fewer than {number} cards, the Well makes up the rest as your Deck.",
            { number: data.life_cards },
          ),
        ),
      ],
    },
    {
      title: t("A first plan"),
      picture: [
        // Translators: This and the next two are captions: what to do with each colour of cards in your Hand.
        captioned(pile("jubilee", "sowing"), t("Score one colour")),
        captioned(pile("swindle", "destiny"), t("Save a second")),
        captioned(pile("panic", "dwindle"), t("Spend the third")),
      ],
      body: [
        p(
          t(
            "Look at your Hand by colour. <b>Score one colour</b> as Deeds: the one with the most points, and only as much as you need. <b>Save a second</b> for your next life, so that you are born with its points in hand. <b>Spend the third</b> on abilities.",
          ),
        ),
        p(
          t(
            "Think twice before you use a card worth 3, since a rival will gladly take it. And accept offers that match the colour you are saving.",
          ),
        ),
      ],
    },
    {
      title: t("Teams"),
      picture: [info.pieces.slice(0, 2), info.pieces.slice(2)].map((team) =>
        captioned(
          h(
            "span.row",
            team.map(({ id }) => pieceImage(info.id, id)),
          ),
          t("A team"),
        ),
      ),
      body: [
        p(
          t(
            "The team games are <b>house rules</b> of our own. A team wins when either partner transcends. Partners do not see each other’s cards, are not rivals, and are never offered each other’s cards.",
          ),
        ),
        list(
          t("With four players it is 2v2, and the teams take turns."),
          t("With three it is 2v1. The lone player goes first, with {rings} Karmic Rings.", {
            rings: data.lone_rings,
          }),
        ),
      ],
    },
    {
      title: t("The cards"),
      picture: colours.map((colour) =>
        captioned(h("span.card-name", { "data-colour": colour }, sign(colour)), COLOUR[colour]),
      ),
      body: [
        p(t("An ability does as much as it can, and may be played even if nothing will come of it.")),
        colours.map((colour) => gallery(data, ofColour(colour))),
      ],
    },
    keysChapter([
      [isRightToLeft ? ["→", "←"] : ["←", "→"], t("Pick up the previous or the next card")],
      [["D", "F", "A"], t("Play it as a Deed, to your Future Life, or for its ability")],
      [["C", "Enter"], t("Pick it, when an ability asks for a card")],
      [["1", "2", "3"], t("Pick a player or a number")],
      [["Y", "N"], t("Yes or no, to an offer or to spending rings")],
      [["P"], tc("do nothing this turn", "Pass")],
    ]),
  ];
}

/** How to play. Every number and card comes from the engine's data. */

/** @import { Child } from "../shell/dom.js" */
/** @import { Chapter, GameInfo } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { icon, pieceImage } from "../shell/controls.js";
import { h, say } from "../shell/dom.js";
import { b, keysChapter, list, p } from "../shell/prose.js";
import { card, cardBack, creature, fan, gallery, sign } from "./cards.js";

/** @param {Child} thing @param {Child} caption */
const captioned = (thing, caption) => h("div.figure-thing", thing, h("span", caption));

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
      title: "Many short lives",
      picture: info.pieces.map(({ id }) => captioned(pieceImage(info.id, id), "")),
      body: [
        p(
          "You begin as a dung beetle. Live well, and you are reborn a rung higher. Cheat and steal if you like, but every card that you use on others is offered to them for their next life.",
        ),
        p(info.credit),
      ],
    },
    {
      title: "The goal",
      picture: data.ladder.map(({ name, needed }, rung) =>
        captioned(creature(data, rung), [name, needed && h("b", ` ${needed}`)]),
      ),
      body: p(
        say`Be the first to climb the ${b("Karmic Ladder")} to Transcendence. To leave a rung, end a life with at least the score shown on it. Nobody ever moves down.`,
      ),
    },
    {
      title: "Your turn",
      picture: [
        captioned(card(data, "salvage"), "Deed"),
        captioned(cardBack(), "Future Life"),
        captioned(card(data, "thievery"), "Ability"),
      ],
      body: [
        p(
          `You start with ${data.starting_hand} cards in your Hand and ${data.starting_deck} in your own Deck. Draw one from your Deck, if it has any, then play a card in one of three ways:`,
        ),
        list(
          say`As a ${b("Deed")}, face up, for its points.`,
          say`To your ${b("Future Life")}, face down. These cards are your Hand in your next life.`,
          say`For its ${b("ability")}. It then scores nothing.`,
        ),
        p("While your Deck still has a card, you may pass instead."),
      ],
    },
    {
      title: "Scoring a life",
      picture: captioned(
        pile("vengeance", "salvage", "crisis", "embody"),
        `Red ${points("vengeance", "crisis")} and a mosaic: ${points("vengeance", "crisis", "embody")}`,
      ),
      body: p(
        say`Only your ${b("best colour")} counts. A ${b("mosaic")} adds its point to whichever that is. Your latest Deed is ${b("Exposed")}, and some cards can steal or ruin it, so cover a good Deed with a poor one.`,
      ),
    },
    {
      title: "What goes around",
      picture: [
        captioned(card(data, "vengeance"), "You use it"),
        icon("next"),
        captioned(cardBack(), "They keep it"),
      ],
      body: [
        p(
          say`A card played for its ability is then ${b("offered")} to a rival, who may take it for their Future Life. If nobody does, it goes to the Ruins.`,
        ),
        p("If you aimed it at just one rival, only they are asked. Otherwise the rivals are asked in turn."),
      ],
    },
    {
      title: "Death and rebirth",
      picture: [
        captioned(creature(data, 0), "Too few points"),
        icon("next"),
        captioned(sign("ring"), "A Karmic Ring"),
      ],
      body: [
        p(
          "When your turn comes and you have no Hand and no Deck, your life ends. With enough points you climb a rung.",
        ),
        list(
          say`If you fall short, you gain a ${b("Karmic Ring")}. At a later death, each ring can make up one missing point.`,
          `Your Deeds go to the Ruins, and your Future Life becomes your Hand. If that is fewer than ${data.life_cards} cards, the Well makes up the rest as your Deck.`,
        ),
      ],
    },
    {
      title: "A first plan",
      picture: [
        captioned(pile("jubilee", "sowing"), "Score one colour"),
        captioned(pile("swindle", "destiny"), "Save a second"),
        captioned(pile("panic", "dwindle"), "Spend the third"),
      ],
      body: [
        p(
          say`Look at your Hand by colour. ${b("Score one colour")} as Deeds: the one with the most points, and only as much as you need. ${b("Save a second")} for your next life, so that you are born with its points in hand. ${b("Spend the third")} on abilities.`,
        ),
        p(
          "Think twice before you use a card worth 3, since a rival will gladly take it. And accept offers that match the colour you are saving.",
        ),
      ],
    },
    {
      title: "Teams",
      picture: [info.pieces.slice(0, 2), info.pieces.slice(2)].map((team) =>
        captioned(
          h(
            "span.row",
            team.map(({ id }) => pieceImage(info.id, id)),
          ),
          "A team",
        ),
      ),
      body: [
        p(
          say`The team games are ${b("house rules")} of our own. A team wins when either partner transcends. Partners do not see each other’s cards, are not rivals, and are never offered each other’s cards.`,
        ),
        list(
          "With four players it is 2v2, and the teams take turns.",
          `With three it is 2v1. The lone player goes first, with ${data.lone_rings} Karmic Rings.`,
        ),
      ],
    },
    {
      title: "The cards",
      picture: colours.map((colour) =>
        captioned(h("span.card-name", { "data-colour": colour }, sign(colour)), colour),
      ),
      body: [
        p("An ability does as much as it can, and may be played even if nothing will come of it."),
        colours.map((colour) => gallery(data, ofColour(colour))),
      ],
    },
    keysChapter([
      [["←", "→"], "Pick up the previous or the next card"],
      [["D", "F", "A"], "Play it as a Deed, to your Future Life, or for its ability"],
      [["C", "Enter"], "Pick it, when an ability asks for a card"],
      [["1", "2", "3"], "Pick a player or a number"],
      [["Y", "N"], "Yes or no, to an offer or to spending rings"],
      [["P"], "Pass"],
    ]),
  ];
}

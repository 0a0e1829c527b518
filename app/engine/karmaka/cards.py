"""The 23 kinds of card (KM-32 to KM-54), and the Ladder (KM-2).

A card is known only by its kind, so nobody can follow one copy through a hidden zone.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from app.engine.karmaka.steps import (
    AnyStep,
    CopyExposed,
    GrantPlay,
    PickCard,
    PickPlayer,
    Redraw,
    ShowHand,
    Take,
)

Colour = Literal["blue", "green", "red", "mosaic"]

COLOURS: tuple[Colour, ...] = ("blue", "green", "red")

LADDER = {"Dung Beetle": 4, "Snake": 5, "Wolf": 6, "Ape": 7, "Transcendence": None}
"""Each rung, with the score that it takes to leave it."""

TOP_RUNG = len(LADDER) - 1
STARTING_HAND = 4
STARTING_DECK = 2
LIFE_CARDS = 6
RUINS_KEPT = 3
MAX_PLAYS = 30
LONE_RINGS = 6


class Card(Struct, frozen=True):
    name: str
    colour: Colour
    points: int
    copies: int
    text: str
    ability: tuple[AnyStep, ...]

    @property
    def aims_at(self) -> str | None:
        """The zone of the picked player that the ability works on."""
        match self.ability:
            case (PickPlayer(), Take(source=source, to=to) | PickCard(source=source, to=to), *_):
                return (source if source.startswith("their_") else str(to)).removeprefix("their_")
            case (PickPlayer(), step, *_):
                return "hand" if isinstance(step, ShowHand) else "deeds"
        return None

    @property
    def picks_from(self) -> str | None:
        """The Ruins or the actor's own zone, if picking from it is all that the ability does."""
        match self.ability:
            case (PickCard(source=source),):
                return source
        return None


_RIVAL, _ANYONE, _AGAIN = PickPlayer(), PickPlayer(anyone=True), GrantPlay()

_CARDS = (
    Card("Transmigrate", "blue", 1, 3, "Bring any one card from your Future Life into your Hand.",
         (PickCard("future", "hand"),)),
    Card("Peek", "blue", 1, 3, "See a rival's whole Hand. Then you may play again.",
         (_RIVAL, ShowHand(), _AGAIN)),
    Card("Destiny", "blue", 2, 3,
         "See 3 Well cards. Save up to 2 for your Future Life, and put the rest back in any order.",
         (Take("well", "lifted", 3), PickCard("lifted", "future", 2, optional=True),
          PickCard("lifted", "well", 3))),
    Card("Stolen Dreams", "blue", 2, 3, "The top card of a rival's Future Life goes onto yours.",
         (_RIVAL, Take("their_future", "future"))),
    Card("Denial", "blue", 2, 3, "Ruin a card from your Hand, and use its ability without offering it.",
         (PickCard("hand", "ruins", copies=True),)),
    Card("Swindle", "blue", 3, 2, "See 3 random cards of a rival's Hand, and take one of them.",
         (_RIVAL, ShowHand(3), PickCard("shown", "hand"))),
    Card("Thievery", "blue", 3, 2, "Take a rival's Exposed Deed into your Hand.",
         (_RIVAL, Take("their_deeds", "hand"))),
    Card("Another Day", "green", 1, 3, "Take 1 Well card. Then you may play again.",
         (Take("well", "hand"), _AGAIN)),
    Card("Recycle", "green", 1, 3, "Save one of the top 3 cards of the Ruins for your Future Life.",
         (PickCard("ruins", "future", depth=3),)),
    Card("Salvage", "green", 2, 3, "Take one of the top 3 cards of the Ruins into your Hand.",
         (PickCard("ruins", "hand", depth=3),)),
    Card("Longevity", "green", 2, 3, "Any player's Deck gains 2 Well cards.",
         (_ANYONE, Take("well", "their_deck", 2))),
    Card("Sowing", "green", 2, 3, "Take 2 Well cards. Then save 2 cards of your Hand for your Future Life.",
         (Take("well", "hand", 2), PickCard("hand", "future", 2))),
    Card("Voyage", "green", 3, 2, "Take 3 Well cards. Then you may play again.",
         (Take("well", "hand", 3), _AGAIN)),
    Card("Jubilee", "green", 3, 2, "Lay up to 2 cards from your Hand as Deeds.",
         (PickCard("hand", "deeds", 2, optional=True),)),
    Card("Panic", "red", 1, 3, "Ruin the top card of any player's Deck. Then you may play again.",
         (_ANYONE, Take("their_deck", "ruins"), _AGAIN)),
    Card("Dwindle", "red", 1, 3, "Any player ruins a card of their choice from their Hand.",
         (_ANYONE, PickCard("their_hand", "ruins"))),
    Card("Crisis", "red", 2, 3, "A rival ruins one of their Deeds, of their choice.",
         (_RIVAL, PickCard("their_deeds", "ruins"))),
    Card("Roulette", "red", 2, 3, "Ruin up to 2 Hand cards. Then take up to 1 more than that from the Well.",
         (PickCard("hand", "ruins", 2, optional=True), Redraw())),
    Card("Hell's Heart", "red", 2, 3, "Ruin the top 2 cards of a rival's Future Life.",
         (_RIVAL, Take("their_future", "ruins", 2))),
    Card("Vengeance", "red", 3, 2, "Ruin a rival's Exposed Deed.",
         (_RIVAL, Take("their_deeds", "ruins"))),
    Card("Spite", "red", 3, 2, "Ruin 2 random cards of a rival's Hand.",
         (_RIVAL, Take("their_hand", "ruins", 2, at_random=True))),
    Card("Embody", "mosaic", 1, 5, "Use the ability of any one of your Deeds.",
         (PickCard("deeds", None, copies=True),)),
    Card("Mimic", "mosaic", 1, 2, "Use the ability of a rival's Exposed Deed.",
         (_RIVAL, CopyExposed())),
)  # fmt: skip

CARDS = {card.name.lower().replace("'", "").replace(" ", "-"): card for card in _CARDS}
WHOLE_PACK = [kind for kind, card in CARDS.items() for _ in range(card.copies)]


def totals(deeds: Iterable[str]) -> dict[Colour, int]:
    points: dict[Colour, int] = dict.fromkeys((*COLOURS, "mosaic"), 0)
    for kind in deeds:
        points[CARDS[kind].colour] += CARDS[kind].points
    return points


def score(deeds: Iterable[str]) -> int:
    """KM-25: the best colour, and the mosaics."""
    points = totals(deeds)
    return max(points[colour] for colour in COLOURS) + points["mosaic"]


def score_needed(rung: int) -> int:
    return list(LADDER.values())[rung] or 0

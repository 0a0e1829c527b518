"""Defines the 23 kinds of card (KM-32 to KM-54), and the Ladder (KM-2).

A card is known only by its kind, so nobody can follow one copy through a hidden zone.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from app.engine.karmaka.agenda import (
    AnyItem,
    CopyExposed,
    GrantPlay,
    PickCard,
    PickPlayer,
    Redraw,
    ShowHand,
    Take,
)
from app.phrases import Phrase, t

Colour = Literal["blue", "green", "red", "mosaic"]

COLOURS: tuple[Colour, ...] = ("blue", "green", "red")


class Rung(NamedTuple):
    name: Phrase
    needed: int | None
    """This is the score that it takes to leave the rung."""


LADDER = (
    Rung(t("Dung Beetle"), 4),
    Rung(t("Snake"), 5),
    Rung(t("Wolf"), 6),
    Rung(t("Ape"), 7),
    # Translators: The top of the Ladder, and the goal of the game: release from rebirth.
    Rung(t("Transcendence"), None),
)

TOP_RUNG = len(LADDER) - 1
STARTING_HAND = 4
STARTING_DECK = 2
LIFE_CARDS = 6
RUINS_KEPT = 3
MAX_PLAYS = 30
LONE_RINGS = 6


class Card(Struct, frozen=True):
    name: Phrase
    colour: Colour
    points: int
    copies: int
    text: Phrase
    ability: tuple[AnyItem, ...]

    @property
    def aims_at(self) -> str | None:
        """Returns the zone of the picked player that the ability works on."""
        match self.ability:
            case (PickPlayer(), Take(source=source, to=to) | PickCard(source=source, to=to), *_):
                return (source if source.startswith("their_") else str(to)).removeprefix("their_")
            case (PickPlayer(), item, *_):
                return "hand" if isinstance(item, ShowHand) else "deeds"
        return None

    @property
    def picks_from(self) -> str | None:
        """Returns the Ruins or the actor's own zone, if picking from it is all that the ability does."""
        match self.ability:
            case (PickCard(source=source),):
                return source
        return None


_RIVAL, _ANYONE, _AGAIN = PickPlayer(), PickPlayer(anyone=True), GrantPlay()

CARDS = {
    # Translators: A card's name: for a soul to pass into another body.
    "transmigrate": Card(t("Transmigrate"), "blue", 1, 3,
        t("Bring any one card from your Future Life into your Hand."),
        (PickCard("future", "hand"),)),
    # Translators: A card's name: a quick, secret look.
    "peek": Card(t("Peek"), "blue", 1, 3,
        t("See a rival's whole Hand. Then you may play again."),
        (_RIVAL, ShowHand(), _AGAIN)),
    "destiny": Card(t("Destiny"), "blue", 2, 3,
        t("See 3 Well cards. Save up to 2 for your Future Life, and put the rest back in any order."),
        (Take("well", "lifted", 3), PickCard("lifted", "future", 2, optional=True),
         PickCard("lifted", "well", 3))),
    "stolen-dreams": Card(t("Stolen Dreams"), "blue", 2, 3,
        t("The top card of a rival's Future Life goes onto yours."),
        (_RIVAL, Take("their_future", "future"))),
    # Translators: A card's name: going without.
    "denial": Card(t("Denial"), "blue", 2, 3,
        t("Ruin a card from your Hand, and use its ability without offering it."),
        (PickCard("hand", "ruins", copies=True),)),
    "swindle": Card(t("Swindle"), "blue", 3, 2,
        t("See 3 random cards of a rival's Hand, and take one of them."),
        (_RIVAL, ShowHand(3), PickCard("shown", "hand"))),
    "thievery": Card(t("Thievery"), "blue", 3, 2,
        t("Take a rival's Exposed Deed into your Hand."),
        (_RIVAL, Take("their_deeds", "hand"))),
    "another-day": Card(t("Another Day"), "green", 1, 3,
        t("Take 1 Well card. Then you may play again."),
        (Take("well", "hand"), _AGAIN)),
    "recycle": Card(t("Recycle"), "green", 1, 3,
        t("Save one of the top 3 cards of the Ruins for your Future Life."),
        (PickCard("ruins", "future", depth=3),)),
    # Translators: A card's name: to rescue from a wreck.
    "salvage": Card(t("Salvage"), "green", 2, 3,
        t("Take one of the top 3 cards of the Ruins into your Hand."),
        (PickCard("ruins", "hand", depth=3),)),
    "longevity": Card(t("Longevity"), "green", 2, 3,
        t("Any player's Deck gains 2 Well cards."),
        (_ANYONE, Take("well", "their_deck", 2))),
    # Translators: A card's name: planting seeds.
    "sowing": Card(t("Sowing"), "green", 2, 3,
        t("Take 2 Well cards. Then save 2 cards of your Hand for your Future Life."),
        (Take("well", "hand", 2), PickCard("hand", "future", 2))),
    # Translators: A card's name: a long journey.
    "voyage": Card(t("Voyage"), "green", 3, 2,
        t("Take 3 Well cards. Then you may play again."),
        (Take("well", "hand", 3), _AGAIN)),
    # Translators: A card's name: a celebration.
    "jubilee": Card(t("Jubilee"), "green", 3, 2,
        t("Lay up to 2 cards from your Hand as Deeds."),
        (PickCard("hand", "deeds", 2, optional=True),)),
    "panic": Card(t("Panic"), "red", 1, 3,
        t("Ruin the top card of any player's Deck. Then you may play again."),
        (_ANYONE, Take("their_deck", "ruins"), _AGAIN)),
    # Translators: A card's name: to shrink away.
    "dwindle": Card(t("Dwindle"), "red", 1, 3,
        t("Any player ruins a card of their choice from their Hand."),
        (_ANYONE, PickCard("their_hand", "ruins"))),
    "crisis": Card(t("Crisis"), "red", 2, 3,
        t("A rival ruins one of their Deeds, of their choice."),
        (_RIVAL, PickCard("their_deeds", "ruins"))),
    # Translators: A card's name: the wheel of chance.
    "roulette": Card(t("Roulette"), "red", 2, 3,
        t("Ruin up to 2 Hand cards. Then take up to 1 more than that from the Well."),
        (PickCard("hand", "ruins", 2, optional=True), Redraw())),
    "hells-heart": Card(t("Hell's Heart"), "red", 2, 3,
        t("Ruin the top 2 cards of a rival's Future Life."),
        (_RIVAL, Take("their_future", "ruins", 2))),
    "vengeance": Card(t("Vengeance"), "red", 3, 2,
        t("Ruin a rival's Exposed Deed."),
        (_RIVAL, Take("their_deeds", "ruins"))),
    # Translators: A card's name: ill will.
    "spite": Card(t("Spite"), "red", 3, 2,
        t("Ruin 2 random cards of a rival's Hand."),
        (_RIVAL, Take("their_hand", "ruins", 2, at_random=True))),
    # Translators: A card's name: to give bodily form to.
    "embody": Card(t("Embody"), "mosaic", 1, 5,
        t("Use the ability of any one of your Deeds."),
        (PickCard("deeds", None, copies=True),)),
    # Translators: A card's name: to imitate.
    "mimic": Card(t("Mimic"), "mosaic", 1, 2,
        t("Use the ability of a rival's Exposed Deed."),
        (_RIVAL, CopyExposed())),
}  # fmt: skip

WHOLE_PACK = [kind for kind, card in CARDS.items() for _ in range(card.copies)]


def totals(deeds: Iterable[str]) -> dict[Colour, int]:
    points: dict[Colour, int] = dict.fromkeys((*COLOURS, "mosaic"), 0)
    for kind in deeds:
        points[CARDS[kind].colour] += CARDS[kind].points
    return points


def score(deeds: Iterable[str]) -> int:
    """Scores the best colour and the mosaics (KM-25)."""
    points = totals(deeds)
    return max(points[colour] for colour in COLOURS) + points["mosaic"]


def score_needed(rung: int) -> int:
    return LADDER[rung].needed or 0

"""Estimates how well a player stands, in rungs, given the best colours for this life and the next."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from app.bots.karmaka.odds import ending
from app.engine.karmaka.cards import CARDS, COLOURS, LIFE_CARDS, TOP_RUNG, score_needed, totals

TURN = 0.08
"""This is the cost of each card held, since it takes a turn to play and the game is a race."""
NEXT_LIFE = 0.8
SAVED_UNSEEN = 0.1
"""This is the worth of a card in another's Future Life, which they thought worth saving."""

Cards = tuple[str, ...]


class Life(Struct, frozen=True):
    """A life is one player's cards, rung and rings, as far as the bot can see them."""

    rung: int
    rings: int
    deeds: Cards
    hand: Cards = ()
    future: Cards = ()
    unseen: int = 0
    """This many cards are still to be played in this life, and only their number is known."""
    saved_unseen: int = 0

    def plus(self, zone: str | None, card: str) -> "Life":
        """Returns the life with one more card. Only the Hand, Deeds and Future Life make a difference."""
        if zone not in ("hand", "deeds", "future"):
            return self
        return replace(self, **{zone: (*getattr(self, zone), card)})

    def minus(self, zone: str, card: str) -> "Life":
        if zone not in ("hand", "deeds", "future"):
            return self
        cards = list(getattr(self, zone))
        del cards[-1 - cards[::-1].index(card)]
        return replace(self, **{zone: tuple(cards)})

    def drawing(self, count: int) -> "Life":
        return replace(self, unseen=max(self.unseen + count, 0))

    def saving(self, count: int) -> "Life":
        return replace(self, saved_unseen=max(self.saved_unseen + count, 0))


@lru_cache(maxsize=2048)
def worth(life: Life) -> float:
    best = max(_plan_worth(life, laid) for laid in set(_ways_to_lay(life)))
    return best + SAVED_UNSEEN * life.saved_unseen - TURN * (len(life.hand) + life.unseen)


def _ways_to_lay(life: Life) -> Iterator[Cards]:
    """Yields the Hand cards that might become Deeds: some of one colour, and some mosaics."""
    mosaics = _of_colour(life.hand, "mosaic")
    for colour in COLOURS:
        cards = _of_colour(life.hand, colour)
        for count, wild in product(range(len(cards) + 1), range(len(mosaics) + 1)):
            yield cards[:count] + mosaics[:wild]
            yield cards[count:] + mosaics[:wild]


def _of_colour(cards: Cards, colour: str) -> Cards:
    chosen = [card for card in cards if CARDS[card].colour == colour]
    return tuple(sorted(chosen, key=lambda card: CARDS[card].points))


def _plan_worth(life: Life, laid: Cards) -> float:
    scores = _scores(life.deeds + laid)
    chance, now = ending(life.rung, life.rings, scores, life.unseen)
    spare = list(life.hand)
    for card in laid:
        spare.remove(card)
    spent = min(max(score_needed(life.rung) - max(scores), 0), life.rings)
    after_climb = _next_life(life.rung + 1, life.rings - spent, life.future, tuple(spare))
    after_none = _next_life(life.rung, life.rings + 1, life.future, tuple(spare))
    return now + NEXT_LIFE * (chance * after_climb + (1 - chance) * after_none)


@lru_cache(maxsize=4096)
def _next_life(rung: int, rings: int, future: Cards, spare: Cards) -> float:
    """Returns what the saved cards add to the next life, if the spare ones of the best colour join them."""
    if rung == TOP_RUNG:
        return 0

    def begun_with(hand: Cards) -> float:
        dealt = LIFE_CARDS - len(hand)
        return ending(rung, rings, _scores(hand), max(dealt, 0))[1] + TURN * min(dealt, 0)

    mosaics = _of_colour(spare, "mosaic")
    return max(begun_with(future + _of_colour(spare, colour) + mosaics) for colour in COLOURS) - begun_with(
        ()
    )


@lru_cache(maxsize=4096)
def _scores(cards: Cards) -> tuple[int, ...]:
    points = totals(cards)
    return tuple(sorted(points[colour] + points["mosaic"] for colour in COLOURS))

"""Lists the things about one player's cards that bear on who wins."""

from functools import cache, lru_cache
from typing import NamedTuple

from app.bots.karmaka.odds import reach
from app.engine.karmaka.cards import CARDS, COLOURS, LIFE_CARDS, TOP_RUNG, score_needed

Cards = tuple[str, ...]
Traits = list[tuple[str, float]]

RING = 0.2

_MOSAIC = len(COLOURS)
_SUIT = {kind: (*COLOURS, "mosaic").index(card.colour) for kind, card in CARDS.items()}
_POINTS = {kind: card.points for kind, card in CARDS.items()}
_NEEDED = [score_needed(rung) for rung in range(TOP_RUNG)]


class Position(NamedTuple):
    rung: int
    rings: int
    deeds: Cards
    hand: Cards
    future: Cards
    deck: int
    wait: float
    """This is the part of a round until this player's turn."""


def traits(of: Position) -> Traits:
    """Lists the traits, as if the Hand were laid in its likeliest colour and the best of the rest saved."""
    rings, needed, last = of.rings, _NEEDED[of.rung], of.rung + 1 == TOP_RUNG
    deeds, held = _totals(of.deeds), _suits(of.hand)
    plans = []
    for colour in range(_MOSAIC):
        short, spare, wild = _lay(needed - deeds[colour] - deeds[_MOSAIC], held[colour], held[_MOSAIC])
        chance, spent = _climb(short, rings, of.deck)
        plans.append((chance - RING * spent, -short, deeds[colour], colour, spare, wild, chance, spent))
    _, _, _, colour, spare, wild, chance, spent = max(plans)
    unlaid = len(held[colour]) + len(held[_MOSAIC]) - len(spare) - len(wild)
    in_reach = deeds[colour] + deeds[_MOSAIC] + sum(held[colour]) + sum(held[_MOSAIC])
    exposed = _POINTS[of.deeds[-1]] if of.deeds and _SUIT[of.deeds[-1]] in (colour, _MOSAIC) else 0
    turns, stage = len(of.hand) + of.deck + of.wait, "last" if last else "early"
    found = [
        (f"rung {of.rung}", 1.0),
        (f"rung {of.rung}: climb", chance),
        (f"{stage}: turns", turns),
        (f"{stage}: turns to a climb", turns * chance),
        (f"{stage}: climb soon", chance / (1 + turns)),
        (f"{stage}: climb at once", chance * (turns < 1)),
        (f"{stage}: climb unaided", _climb(needed - in_reach, 0, of.deck)[0]),
        (f"{stage}: climb without the Exposed Deed", _climb(needed - in_reach + exposed, rings, of.deck)[0]),
        (f"{stage}: climb with 2 points lost", _climb(needed - in_reach + 2, rings, of.deck)[0]),
        (
            f"{stage}: climb with the Hand lost",
            _climb(needed - deeds[colour] - deeds[_MOSAIC], rings, of.deck)[0],
        ),
        (f"{stage}: Deeds to lay", unlaid * chance),
        (f"{stage}: Deck", of.deck),
        (f"{stage}: points laid", min(deeds[colour] + deeds[_MOSAIC], needed)),
        *((f"in Hand: {card}", 1.0) for card in of.hand),
    ]
    held[colour], held[_MOSAIC] = spare, wild
    return found + _next_life(of, held, chance, rings - spent + 1 - chance)


def _next_life(of: Position, spare: list[tuple[int, ...]], chance: float, rings: float) -> Traits:
    saved = _totals(of.future)
    points, fewest = max(
        (saved[colour] + sum(spare[colour]), -len(spare[colour])) for colour in range(_MOSAIC)
    )
    points += saved[_MOSAIC] + sum(spare[_MOSAIC])
    cards = len(of.future) - fewest + len(spare[_MOSAIC])
    dealt, banked = max(LIFE_CARDS - cards, 0), max(saved[:_MOSAIC]) + saved[_MOSAIC]
    found: Traits = []
    lives_on = 1 - chance * (of.rung + 1 == TOP_RUNG)
    for rung, likely in ((of.rung, 1 - chance), (of.rung + 1, chance)):
        if rung < TOP_RUNG and likely:
            stage, short = "last" if rung + 1 == TOP_RUNG else "early", _NEEDED[rung] - points
            found += [
                (f"next life {stage}: climb", likely * _climb(short, round(rings), dealt)[0]),
                (f"next life {stage}: climb unaided", likely * reach(short, dealt)),
                (
                    f"next life {stage}: climb with 3 points lost",
                    likely * _climb(short + 3, round(rings), dealt)[0],
                ),
                (f"next life {stage}: points", likely * min(points, _NEEDED[rung] + 3)),
                (f"next life {stage}: points saved", likely * min(banked, _NEEDED[rung] + 3)),
                (f"next life {stage}: rings", likely * rings),
            ]
    return [
        *found,
        ("next life: rings over 2", lives_on * max(rings - 2, 0)),
        ("next life: cards", lives_on * cards),
        ("next life: cards saved over 6", lives_on * max(len(of.future) - LIFE_CARDS, 0)),
        *((f"saved: {card}", lives_on) for card in of.future),
    ]


def _totals(cards: Cards) -> list[int]:
    totals = [0] * (_MOSAIC + 1)
    for card in cards:
        totals[_SUIT[card]] += _POINTS[card]
    return totals


def _suits(cards: Cards) -> list[tuple[int, ...]]:
    suits: list[tuple[int, ...]] = [()] * (_MOSAIC + 1)
    for card in cards:
        suits[_SUIT[card]] += (_POINTS[card],)
    return suits


@lru_cache(maxsize=8192)
def _lay(
    short: int, points: tuple[int, ...], wild: tuple[int, ...]
) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
    """Returns what is still short after laying no more than it takes, and the cards and mosaics left over."""
    spare = sorted(points)
    while short > 0 and spare:
        laid = next((each for each in spare if each >= short), spare[-1])
        spare.remove(laid)
        short -= laid
    mosaics = min(max(short, 0), len(wild))
    return max(short - mosaics, 0), tuple(spare), wild[mosaics:]


@cache
def _climb(short: int, rings: int, unseen: int) -> tuple[float, float]:
    """Returns the chance that unseen cards and rings make up the points, and the mean rings spent."""
    chances = [reach(short - spent, unseen) for spent in range(rings + 1)]
    return chances[-1], sum(chances[-1] - chance for chance in chances)

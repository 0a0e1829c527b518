"""Defines the forty spaces and the eight Circuits."""

from typing import Literal

from msgspec import Struct

from app.engine.karobar.content import amounts
from app.phrases import Phrase, t

Kind = Literal[
    "city", "airport", "utility",
    "meridian", "dispatch", "duty", "hold", "lounge", "audit", "exchange", "levy",
]  # fmt: skip


class Space(Struct, frozen=True):
    name: Phrase
    kind: Kind
    price: int = 0
    circuit: str | None = None


class Circuit(Struct, frozen=True):
    name: Phrase
    building_cost: int
    cities: tuple[int, ...]


_CIRCUIT_NAMES = {
    "harbour-towns": t("Harbour Towns"),
    "heritage-cities": t("Heritage Cities"),
    "sunlit-coasts": t("Sunlit Coasts"),
    "festival-cities": t("Festival Cities"),
    "tech-hubs": t("Tech Hubs"),
    "grand-capitals": t("Grand Capitals"),
    "trade-capitals": t("Trade Capitals"),
    "global-capitals": t("Global Capitals"),
}
_CITIES = {
    "harbour-towns": {1: t("Porto"), 3: t("Kochi")},
    "heritage-cities": {6: t("Edinburgh"), 8: t("Marrakesh"), 9: t("Kyoto")},
    "sunlit-coasts": {11: t("Valparaíso"), 13: t("Cape Town"), 14: t("Barcelona")},
    "festival-cities": {16: t("New Orleans"), 18: t("Jaipur"), 19: t("Rio de Janeiro")},
    "tech-hubs": {21: t("Bengaluru"), 23: t("Seoul"), 24: t("San Francisco")},
    "grand-capitals": {26: t("London"), 27: t("Paris"), 29: t("Istanbul")},
    "trade-capitals": {31: t("Dubai"), 32: t("Singapore"), 34: t("Mumbai")},
    "global-capitals": {37: t("New York"), 39: t("Tokyo")},
}

MERIDIAN = 0
HOLD = 10
MUMBAI = 34
AIRPORTS = (5, 15, 25, 35)
UTILITIES = (12, 28)

_AIRPORT_NAMES = (
    # Translators: An airport. "Field" is an airfield, here and in the other three.
    t("Northwind Field"),
    t("Eastwind Field"),
    t("Southwind Field"),
    t("Westwind Field"),
)
_UTILITY_NAMES = (t("Power Grid"), t("Fibre Network"))

_SPACES = {
    # Translators: The space where everyone starts, and is paid on each lap.
    MERIDIAN: Space(t("Zero Meridian"), "meridian"),
    # Translators: A space where you pay a tax.
    4: Space(t("Customs Duty"), "duty"),
    # Translators: The space where Customs detains a player. It is "the Hold" for short.
    HOLD: Space(t("Customs Hold"), "hold"),
    # Translators: A space: an airport's waiting room.
    20: Space(t("Layover Lounge"), "lounge"),
    # Translators: A space, and a noun: an inspection of your accounts.
    30: Space(t("Audit"), "audit"),
    # Translators: A space, and a noun: a market where you buy a deed from the bank, or sell it one.
    33: Space(t("Exchange"), "exchange"),
    # Translators: A space where you pay a tax on your buildings.
    38: Space(t("Port Levy"), "levy"),
    # Translators: A space, and the card that you draw there. It is a noun: a message with news.
    **{space: Space(t("Dispatch"), "dispatch") for space in (2, 7, 17, 22, 36)},
    **{
        space: Space(name, "airport", amounts.AIRPORT_PRICE)
        for space, name in zip(AIRPORTS, _AIRPORT_NAMES, strict=True)
    },
    **{
        space: Space(name, "utility", amounts.UTILITY_PRICE)
        for space, name in zip(UTILITIES, _UTILITY_NAMES, strict=True)
    },
    **{
        space: Space(name, "city", price, circuit)
        for circuit, cities in _CITIES.items()
        for (space, name), price in zip(cities.items(), amounts.CIRCUIT_PRICES[circuit][1], strict=True)
    },
}

SIZE = len(_SPACES)
BOARD = tuple(_SPACES[space] for space in range(SIZE))
DEEDS = tuple(space for space in range(SIZE) if BOARD[space].price)
CIRCUITS = {
    circuit: Circuit(_CIRCUIT_NAMES[circuit], amounts.CIRCUIT_PRICES[circuit][0], tuple(cities))
    for circuit, cities in _CITIES.items()
}

SETS: dict[int, tuple[int, ...]] = {
    space: spaces
    for spaces in (AIRPORTS, UTILITIES, *(circuit.cities for circuit in CIRCUITS.values()))
    for space in spaces
}
"""Each deed counts together with these: its Circuit, the airports or the utilities."""


def cheapest_first(spaces: list[int]) -> list[int]:
    """Sorts by list price, with ties in board order (KB-35, KB-39)."""
    return sorted(spaces, key=lambda space: (BOARD[space].price, space))

"""The forty spaces and the eight Circuits."""

from typing import Literal

from msgspec import Struct

from app.engine.karobar import amounts

Kind = Literal[
    "city", "airport", "utility",
    "meridian", "dispatch", "duty", "hold", "lounge", "audit", "exchange", "levy",
]  # fmt: skip


class Space(Struct, frozen=True):
    name: str
    kind: Kind
    price: int = 0
    circuit: str | None = None


class Circuit(Struct, frozen=True):
    name: str
    building_cost: int
    cities: tuple[int, ...]


_CITIES = {
    "harbour-towns": {1: "Porto", 3: "Kochi"},
    "heritage-cities": {6: "Edinburgh", 8: "Marrakesh", 9: "Kyoto"},
    "sunlit-coasts": {11: "Valparaíso", 13: "Cape Town", 14: "Barcelona"},
    "festival-cities": {16: "New Orleans", 18: "Jaipur", 19: "Rio de Janeiro"},
    "tech-hubs": {21: "Bengaluru", 23: "Seoul", 24: "San Francisco"},
    "grand-capitals": {26: "London", 27: "Paris", 29: "Istanbul"},
    "trade-capitals": {31: "Dubai", 32: "Singapore", 34: "Mumbai"},
    "global-capitals": {37: "New York", 39: "Tokyo"},
}

MERIDIAN = 0
HOLD = 10
MUMBAI = 34
AIRPORTS = (5, 15, 25, 35)
UTILITIES = (12, 28)

_SPACES = {
    MERIDIAN: Space("Zero Meridian", "meridian"),
    4: Space("Customs Duty", "duty"),
    HOLD: Space("Customs Hold", "hold"),
    20: Space("Layover Lounge", "lounge"),
    30: Space("Audit", "audit"),
    33: Space("Exchange", "exchange"),
    38: Space("Port Levy", "levy"),
    **{space: Space("Dispatch", "dispatch") for space in (2, 7, 17, 22, 36)},
    **{
        space: Space(f"{wind}wind Field", "airport", amounts.AIRPORT_PRICE)
        for space, wind in zip(AIRPORTS, ("North", "East", "South", "West"), strict=True)
    },
    **{
        space: Space(name, "utility", amounts.UTILITY_PRICE)
        for space, name in zip(UTILITIES, ("Power Grid", "Fibre Network"), strict=True)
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
    circuit: Circuit(circuit.replace("-", " ").title(), amounts.CIRCUIT_PRICES[circuit][0], tuple(cities))
    for circuit, cities in _CITIES.items()
}

SETS: dict[int, tuple[int, ...]] = {
    space: spaces
    for spaces in (AIRPORTS, UTILITIES, *(circuit.cities for circuit in CIRCUITS.values()))
    for space in spaces
}
"""For each deed, the deeds that count together with it: its Circuit, the airports or the utilities."""


def cheapest_first(spaces: list[int]) -> list[int]:
    """By list price, ties in board order (KB-35, KB-39)."""
    return sorted(spaces, key=lambda space: (BOARD[space].price, space))

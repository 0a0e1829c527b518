"""Holds a game of Karuba as plain data. This is the stored format: a change to it needs `Karuba.upgrade`."""

from typing import Literal

from msgspec import Struct, field

from app.engine.karuba.actions import RoundChoice
from app.engine.karuba.content.components import COLOURS, POINTS, Colour, Treasure
from app.engine.karuba.content.grid import BEACH


class Pair(Struct, frozen=True):
    """A pair is where one colour's explorer starts and its temple stands."""

    beach: int
    jungle: int


class Island(Struct):
    tiles: dict[str, int] = {}
    treasure: dict[str, Treasure] = {}
    """This is the treasure that still lies on the island."""
    explorers: dict[Colour, str] = field(default_factory=lambda: dict.fromkeys(COLOURS, BEACH))
    artifacts: dict[Colour, int] = {}
    collected: dict[Treasure, int] = field(default_factory=lambda: dict.fromkeys(POINTS, 0))
    resigned: bool = False

    @property
    def score(self) -> int:
        """Adds up the artifacts and the treasure (KU-31)."""
        return sum(self.artifacts.values()) + sum(
            POINTS[kind] * count for kind, count in self.collected.items()
        )


class State(Struct):
    islands: list[Island]
    stacks: dict[Colour, list[int]]
    order: list[int]
    """This lists all 36 tiles. Those from `round` on are secret."""
    layout: dict[Colour, Pair] = {}
    round: int = 0
    """The round is 0 during the setup."""
    choices: dict[int, RoundChoice] = {}
    to_beat: int | None = None
    """This is the score of the game that this one is a challenge from."""
    ended: Literal["all_temples", "last_tile"] | None = None

    @property
    def tile(self) -> int:
        return self.order[self.round - 1]

"""Defines what is in the box: colours, tiles, treasure and artifacts (KU-1 to KU-4)."""

from typing import Literal, get_args

from msgspec import Struct

from app.phrases import Phrase, tc

Colour = Literal["blue", "brown", "purple", "yellow"]
Treasure = Literal["crystal", "nugget"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
COLOUR_NAMES: dict[str, Phrase] = {
    # Translators: Each colour stands for {colour} in "the {colour} explorer", "the {colour} pair" and
    # "the {colours} paths". Give one form, and word those sentences to fit it, as in "of {colour} colour".
    "blue": tc("colour in advice or a refusal", "blue"),
    "brown": tc("colour in advice or a refusal", "brown"),
    "purple": tc("colour in advice or a refusal", "purple"),
    "yellow": tc("colour in advice or a refusal", "yellow"),
}
POINTS: dict[Treasure, int] = {"crystal": 1, "nugget": 2}

MAX_SEATS = 8
BOX_SEATS = (2, 3, 4)

_TWO_BOXES = (5, 5, 4, 4, 3, 3, 2, 2)
_ONE_BOX = {2: (5, 3), 3: (5, 3, 2), 4: (5, 4, 3, 2)}


def artifact_stack(seats: int) -> list[int]:
    """Returns one colour's artifacts from the top down. Solo, and 5 to 8 players, are this project's own."""
    return list(_ONE_BOX.get(seats, _TWO_BOXES[:seats]))


class Tile(Struct, frozen=True):
    exits: str
    steps: int
    treasure: Treasure | None


_EXITS = (
    "EW", "EW", "ES", "SW", "ESW", "ESW", "NESW", "NESW", "NE", "NW", "NEW", "NEW",
    "EW", "EW", "EW", "EW", "NS", "NS", "EW", "EW", "ES", "SW", "NES", "NSW",
    "NESW", "NESW", "NE", "NW", "NES", "NSW", "NS", "NS", "NS", "NS", "NS", "NS",
)  # fmt: skip
_CRYSTALS = (3, 4, 9, 10, 11, 13, 15, 27, 31, 33)
_NUGGETS = (14, 16, 32, 34)

TILES = {
    number: Tile(
        exits, len(exits), "crystal" if number in _CRYSTALS else "nugget" if number in _NUGGETS else None
    )
    for number, exits in enumerate(_EXITS, start=1)
}

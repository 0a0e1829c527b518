"""Writes and reads a finished game's layout, tile order and best score, so that it can be played again.

The text is the score, a hyphen, and then one character for each of the 8 spots and the 36 tiles.
"""

import re
from string import ascii_lowercase, digits
from typing import NamedTuple

from app.engine.contract import Malformed, Refusal
from app.engine.karuba.content.components import COLOURS, TILES, Colour
from app.engine.karuba.rules import layout
from app.engine.karuba.state import Pair, State
from app.phrases import t

_CHARACTERS = digits + ascii_lowercase
_BROKEN = t("That challenge is cut short or mistyped. Ask for its link again.")


class Challenge(NamedTuple):
    score: int
    layout: dict[Colour, Pair]
    order: list[int]


def write(state: State) -> str:
    spots = [
        label // 10
        for colour in COLOURS
        for label in (state.layout[colour].beach, state.layout[colour].jungle)
    ]
    best = max(island.score for island in state.islands)
    return f"{best}-" + "".join(_CHARACTERS[number - 1] for number in (*spots, *state.order))


def read(text: object) -> Challenge:
    broken = Malformed("invalid_option", _BROKEN)
    found = isinstance(text, str) and re.fullmatch(r"([0-9]{1,2})-([0-9a-z]{44})", text.strip().lower())
    if not found:
        raise broken
    numbers = [_CHARACTERS.index(character) + 1 for character in found[2]]
    pairs: dict[Colour, Pair] = {}
    for colour in COLOURS:
        pair = Pair(numbers.pop(0) * 10, numbers.pop(0) * 10)
        try:
            layout.check_pick(pairs, colour, pair)
        except Refusal:
            raise broken from None
        pairs[colour] = pair
    if set(numbers) != TILES.keys():
        raise broken
    return Challenge(int(found[1]), pairs, numbers)

"""What a game's bots give the server."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from app.engine.contract import Json


@dataclass(frozen=True)
class Sight:
    """All that a bot knows: the same as a browser in its seat."""

    seat: int
    waited_on: bool
    view: Json
    legal: list[Json]
    data: Json


Bot = Callable[[Sight], Json | None]
"""Gives an action, or None to do nothing, which a bot that is waited on may not."""


@dataclass(frozen=True)
class Roster:
    levels: Mapping[str, Bot]
    pauses: Mapping[str, float]
    """Seconds that people need to take in each type of event before a bot goes on."""

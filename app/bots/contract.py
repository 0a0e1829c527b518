"""What a game's bots give the server."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from app.engine.contract import Event, Json

LONGEST_PAUSE = 10.0


@dataclass(frozen=True)
class Sight:
    """All that a bot knows: the same as a browser in its seat. A bot changes none of it."""

    seat: int
    waited_on: bool
    view: Json
    legal: list[Json]
    data: Json
    history: Sequence[Json] = ()
    """Every event of the game that this seat has been told of."""
    whim: int = 0
    """Seeds whatever the bot leaves to chance. It has nothing to do with the game's draws."""


Bot = Callable[[Sight], Json | None]
"""Gives an action, or None to do nothing, which a bot that is waited on may not."""


@dataclass(frozen=True)
class Advice:
    action: Json
    reason: str
    """One line that a child can follow, and which names the move."""


@dataclass(frozen=True)
class Roster:
    levels: Mapping[str, Bot]
    pauses: Mapping[str, float]
    """Seconds that people need to take in each type of event before a bot goes on."""
    searching: frozenset[str] = frozenset()
    """The levels that think for long enough to need a process of their own."""
    stand_in: Bot | None = None
    """Minds the seat of someone who is away. Unless given, it is `normal`."""
    advise: Callable[[Sight], Advice] | None = None
    """For a person who is waited on."""
    patience: Callable[[Sight, Json], float] | None = None
    """Seconds from the start of its decision for which a bot holds an action back, for people's sake."""
    cues: frozenset[str] = frozenset()
    """The events after which a bot may act out of turn. A simulation saves time by asking only then."""

    def showing_time(self, events: Sequence[Event]) -> float:
        """Of public events alone, or the length of a pause would tell of a secret."""
        seconds = sum([self.pauses.get(event.body["type"], 0) for event in events if event.audience is None])
        return min(seconds, LONGEST_PAUSE)

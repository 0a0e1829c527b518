"""Defines what a game's bots give the server."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from app.engine.contract import Event, Json, Result

LONGEST_PAUSE = 10.0


@dataclass(frozen=True)
class Observation:
    """An observation is all that a bot knows, which is what a browser in its seat knows.

    A bot changes none of it.
    """

    seat: int
    waited_on: bool
    view: Json
    legal: list[Json]
    data: Json
    history: Sequence[Json] = ()
    """These are all the events of the game that this seat has been told of."""
    whim: int = 0
    """This seeds whatever the bot leaves to chance. It has nothing to do with the game's draws."""


Sight = Observation
"""Bots that were written for the first release import it by this name."""

Bot = Callable[[Observation], Json | None]
"""A bot returns an action, or None to do nothing. A bot that is waited on must act."""


@dataclass(frozen=True)
class Advice:
    action: Json
    reason: str
    """The reason is one line that names the move, and that a child can follow.

    If it is a `Phrase`, the player reads it in their own language.
    """


@dataclass(frozen=True)
class Proposal:
    """A proposal is a ready-made action that another player must agree to."""

    action: Json
    is_long_shot: bool
    """This is true if the other player may well want more."""


@dataclass(frozen=True)
class Figure:
    """A figure is one measure of how a game plays, over a series of games."""

    label: str
    value: float | None
    form: str
    """This is the value's format specification."""

    def __str__(self) -> str:
        return "none" if self.value is None else format(self.value, self.form)


class Statistics(ABC):
    """Follows one simulated game, so that `karavan simulate` can say how the game plays."""

    @abstractmethod
    def watch(self, view: Json, events: Sequence[Json]) -> None:
        """Takes in the events of one action, and the view on which it was taken."""

    @abstractmethod
    def counts(self, result: Result | None) -> Json:
        """Gives what is to be kept of the game."""

    @staticmethod
    @abstractmethod
    def figures(games: Sequence[Json]) -> dict[str, Figure]:
        """Sums up the counts of a series of games."""


@dataclass(frozen=True)
class Roster:
    levels: Mapping[str, Bot]
    pauses: Mapping[str, float]
    """Gives the seconds for each type of event. The table times its scenes by them, and bots wait as long."""
    searching: frozenset[str] = frozenset()
    """These are the levels that think for long enough to need a process of their own."""
    stand_in: Bot | None = None
    """This bot minds the seat of someone who is away. Unless given, it is `normal`."""
    advise: Callable[[Observation], Advice] | None = None
    """This suggests a move to a person who is waited on."""
    drafts: Callable[[Observation], list[Proposal]] | None = None
    """This lists ready-made actions for a person to edit or send, the best first. It is given no history."""
    patience: Callable[[Observation, Json], float] | None = None
    """This says how many seconds after starting to decide a bot may act, so that people have time."""
    cues: frozenset[str] = frozenset()
    """These are the events after which a bot may act out of turn.

    A simulation saves time by asking only then.
    """
    simulated_only: Mapping[str, Bot] = field(default_factory=dict)
    """These are styles of play that a simulation may use beside the levels, and that no table is offered."""
    statistics: type[Statistics] | None = None

    @property
    def players(self) -> dict[str, Bot]:
        """Returns every bot that a simulation may seat."""
        return {**self.levels, **self.simulated_only}

    def showing_time(self, events: Sequence[Event]) -> float:
        """Returns the seconds to pause. Only public events count, or the pause would tell of a secret."""
        seconds = sum([self.pauses.get(event.body["type"], 0) for event in events if event.audience is None])
        return min(seconds, LONGEST_PAUSE)

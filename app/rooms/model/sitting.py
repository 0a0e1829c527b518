"""Tracks who has come to a table since everyone last left it. A clock runs only against them."""

from collections.abc import Callable, Collection, Iterable

from msgspec import Struct

from app import times

RELOAD_SECONDS = 5.0
"""A socket may close for this long, as when a page reloads, before its player has left."""


class Moments(Struct):
    """Holds the times of a sitting, each by player."""

    counts_from: dict[int, float] = {}
    asked_at: dict[int, float] = {}
    glimpsed_at: dict[int, float] = {}
    """A socket of theirs last opened or closed then, or they sat down."""

    def moved(self, seconds: float) -> "Moments":
        return Moments(*({player: at + seconds for player, at in each.items()} for each in self.parts()))

    def parts(self) -> tuple[dict[int, float], ...]:
        return self.counts_from, self.asked_at, self.glimpsed_at


class Sitting:
    """A sitting ends when the last player leaves, and the next begins with the first who is back."""

    def __init__(self, playing: Callable[[], Collection[int]]) -> None:
        self.number = 0
        """This goes up at each end, so that servers can tell whose news is later."""
        self.moments = Moments()
        self.carried: dict[int, float] = {}
        """Each player's clock had run this far when the room was loaded."""
        self._playing = playing

    def counted(self) -> dict[int, float]:
        """Gives the most seconds that can count against each player. One who is not back is left out."""
        self.call_roll()
        now = times.steady()
        return {player: now - moment for player, moment in self.moments.counts_from.items()}

    def call_roll(self) -> None:
        """Counts in whoever is playing, or ends the sitting if everyone has left."""
        if playing := self._playing():
            self.count(playing)
        elif self.moments.counts_from and not self._has_anyone_lingering():
            self.number, self.moments, self.carried = self.number + 1, Moments(), {}

    def count(self, players: Iterable[int]) -> None:
        """Starts these players' time now, unless it counts already."""
        for player in players:
            if player not in self.moments.counts_from:
                self.moments.counts_from[player] = times.steady() - self.carried.pop(player, 0)

    def note_request(self, player: int) -> None:
        if not self._has_anyone_lingering():
            self.call_roll()
        self.moments.asked_at[player] = times.steady()
        self.count([player])

    def note_glimpse(self, players: Collection[int]) -> None:
        """Notes that these players were here just now, though they may be gone."""
        self.moments.glimpsed_at |= dict.fromkeys(players, times.steady())
        self.count(players)

    def has_just_come_or_gone(self, player: int) -> bool:
        at = self.moments.glimpsed_at.get(player)
        return at is not None and times.steady() - at < times.GRACE_SECONDS

    def learn(self, number: int, theirs: Moments) -> None:
        """Takes in another server's account of the sitting."""
        self.carried = {}
        if number > self.number:
            self.number, self.moments = number, Moments()
        if number == self.number:
            for ours, told in zip(self.moments.parts(), theirs.parts(), strict=True):
                ours |= {player: max(at, ours.get(player, at)) for player, at in told.items()}

    def _has_anyone_lingering(self) -> bool:
        """A program with no socket cannot say that it has left, so its last request is good for a minute."""
        now, glimpsed_at = times.steady(), self.moments.glimpsed_at
        return any(now - at < RELOAD_SECONDS for at in glimpsed_at.values()) or any(
            now - at < times.GRACE_SECONDS and at >= glimpsed_at.get(player, at)
            for player, at in self.moments.asked_at.items()
        )

"""Who has a room open, and for how long the others have been gone. None of it is stored."""

from collections.abc import Hashable

from msgspec import Struct

from app.rooms import times
from app.rooms.state import RoomState


class Visit(Struct, frozen=True):
    """One open page, or a program's socket."""

    visitor: str
    token_hashes: tuple[str, ...] = ()
    """Of every seat that its device holds, since all of those players are at it."""
    name: str | None = None
    tv: bool = False


class Attendance:
    def __init__(self) -> None:
        self.visits: dict[Hashable, Visit] = {}
        self._players: dict[str | None, int] = {}
        self._last_seen: dict[int, float] = {}

    def follow(self, room: RoomState) -> None:
        """A new player's minute starts now, and so does everyone's after a restart."""
        self._players = {seat.token_hash: seat.player for seat in room.people}
        for seat in room.people:
            if seat.player not in self._last_seen:
                self.saw(seat.player)

    def saw(self, player: int) -> None:
        self._last_seen[player] = times.steady()

    def arrive(self, key: Hashable, visit: Visit) -> None:
        self.visits[key] = visit

    def leave(self, key: Hashable) -> None:
        if visit := self.visits.pop(key, None):
            for player in self.players_at(visit):
                self.saw(player)

    def players_at(self, visit: Visit) -> list[int]:
        return sorted(self._players[held] for held in visit.token_hashes if held in self._players)

    def online(self) -> set[int]:
        return {player for visit in self.visits.values() for player in self.players_at(visit)}

    def is_absent(self, player: int) -> bool:
        """Gone for the table's minute, with no request in it either."""
        gone_for = times.steady() - self._last_seen.get(player, times.steady())
        return gone_for >= times.GRACE_SECONDS and player not in self.online()

    def watchers(self) -> dict[str, Visit]:
        """By visitor. A TV that runs off a player's laptop is not one."""
        seated = {visit.visitor for visit in self.visits.values() if self.players_at(visit)}
        return {visit.visitor: visit for visit in self.visits.values() if visit.visitor not in seated}

"""Who has a room open, here or on another server, and for how long the others have been gone."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain

from msgspec import Struct

from app.rooms import times
from app.rooms.state import RoomState

MOST_VISITS_REPORTED = 250


class Visit(Struct, frozen=True):
    """One open page, or a program's socket."""

    visitor: str
    token_hashes: tuple[str, ...] = ()
    """Of every seat that its device holds, since all of those players are at it."""
    name: str | None = None
    tv: bool = False
    is_page: bool = False
    """It asked for presence, as our pages do and programs have no need to."""


class Report(Struct):
    """What one server tells the others of a room. Its moments are by the wall clock."""

    visits: list[Visit]
    last_seen: dict[int, float]
    open_since: float


class Attendance:
    def __init__(self) -> None:
        self.open_since = times.wall()
        """On this server or, without a break, on another."""
        self.has_company = False
        """Whether another server has the room open."""
        self.is_reported = False
        self.is_complete = False
        """Set by whoever has found every player here, and cleared by any change."""
        self.on_visit: Callable[[], None] | None = None
        self._here: dict[Hashable, Visit] = {}
        self._elsewhere: list[Visit] = []
        self._players: dict[str | None, int] = {}
        self._last_seen: dict[int, float] = {}

    @property
    def visits(self) -> Iterable[Visit]:
        return chain(self._here.values(), self._elsewhere)

    def follow(self, room: RoomState) -> None:
        """A new player's minute starts now, and so does everyone's after a restart."""
        self.is_complete = False
        self._players = {seat.token_hash: seat.player for seat in room.people}
        for seat in room.people:
            if seat.player not in self._last_seen:
                self.saw(seat.player)

    def saw(self, player: int) -> None:
        self._last_seen[player] = times.steady()
        self.is_reported = False

    def arrive(self, key: Hashable, visit: Visit) -> None:
        self._here[key] = visit
        self._note_visit()

    def leave(self, key: Hashable) -> None:
        if visit := self._here.pop(key, None):
            for player in self.players_at(visit):
                self.saw(player)
            self._note_visit()

    def _note_visit(self) -> None:
        self.is_complete = False
        if self.on_visit:
            self.on_visit()

    def report(self) -> Report:
        self.is_reported = True
        players_first = sorted(dict.fromkeys(self._here.values()), key=lambda visit: not visit.token_hashes)
        ahead = times.wall() - times.steady()
        last_seen = {player: moment + ahead for player, moment in self._last_seen.items()}
        return Report(players_first[:MOST_VISITS_REPORTED], last_seen, self.open_since)

    def learn(self, reports: Sequence[Report], just_loaded: bool) -> None:
        """All that the other servers say now. A room that has just been loaded here knows no better."""
        now, ahead, were_online = times.steady(), times.wall() - times.steady(), self.online()
        self.has_company = bool(reports)
        elsewhere = [visit for report in reports for visit in report.visits]
        self.is_complete &= elsewhere == self._elsewhere
        self._elsewhere = elsewhere
        for player, ours in self._last_seen.items():
            if theirs := [report.last_seen[player] for report in reports if player in report.last_seen]:
                latest = min(now, max(theirs) - ahead)
                self._last_seen[player] = latest if just_loaded else max(ours, latest)
        # A server that was killed could not say when its players left.
        self._last_seen |= dict.fromkeys(were_online - self.online(), now)
        self.open_since = min([self.open_since, *(report.open_since for report in reports)])

    def players_at(self, visit: Visit) -> list[int]:
        return sorted(self._players[held] for held in visit.token_hashes if held in self._players)

    def online(self) -> set[int]:
        return {player for visit in self.visits for player in self.players_at(visit)}

    def at_a_page(self) -> set[int]:
        return {player for visit in self.visits if visit.is_page for player in self.players_at(visit)}

    def is_absent(self, player: int) -> bool:
        """Gone for the table's minute, with no request in it either."""
        gone_for = times.steady() - self._last_seen.get(player, times.steady())
        return gone_for >= times.GRACE_SECONDS and player not in self.online()

    def watchers(self) -> dict[str, Visit]:
        """By visitor. A TV that runs off a player's laptop is not one."""
        seated = {visit.visitor for visit in self.visits if self.players_at(visit)}
        return {visit.visitor: visit for visit in self.visits if visit.visitor not in seated}

"""Tracks who has a room open, here or on another server, and for how long the others have been gone."""

import weakref
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import chain

from msgspec import Struct, field

from app import times
from app.rooms.model.sitting import Moments, Sitting
from app.rooms.model.state import RoomState, Seat

MOST_VISITS_REPORTED = 250
IDLE_MISSES = 2
IDLE_SECONDS = 2 * times.GRACE_SECONDS


class Visit(Struct, frozen=True):
    """Stands for one open page, or a program's socket."""

    visitor: str
    token_hashes: tuple[str, ...] = ()
    """These cover every seat that its device holds, since all of those players are at it."""
    name: str | None = None
    tv: bool = False
    is_page: bool = False
    """It asked for presence, as our pages do and programs have no need to."""
    is_looking: bool = True
    """A page says when it is hidden or has long been untouched."""
    is_reading: bool = False
    """A page says when it has the game's introduction open."""


class Report(Struct):
    """One server tells the others this of a room. Its times are by the wall clock."""

    visits: list[Visit]
    last_seen: dict[int, float]
    open_since: float
    sitting: int = 0
    moments: Moments = field(default_factory=Moments)
    last_looked: dict[int, float] = {}


class Attendance:
    def __init__(self) -> None:
        self.open_since = times.wall()
        """The room has been open since then, on this server or, without a break, on another."""
        self.is_open_elsewhere = False
        """This is true while another server has the room open."""
        self.is_reported = False
        self.is_complete = False
        """The scheduler sets this on finding every player here, and any change clears it."""
        self.on_visit: Callable[[], None] | None = None
        self.seats: Sequence[Seat] = ()
        """The room renews these after every change."""
        # Weakly, since a cycle would keep both in memory until a full collection.
        self.sitting = Sitting(partial(Attendance._playing, weakref.proxy(self)))
        self._here: dict[Hashable, Visit] = {}
        self._elsewhere: list[Visit] = []
        self._players: dict[str | None, int] = {}
        self._last_seen: dict[int, float] = {}
        self._last_looked: dict[int, float] = {}

    @property
    def visits(self) -> Iterable[Visit]:
        return chain(self._here.values(), self._elsewhere)

    def follow(self, room: RoomState, just_loaded: bool) -> None:
        """Takes in the room's players. A new one's minute starts now, as does everyone's after a restart."""
        self.is_complete = False
        self._players = {seat.token_hash: seat.player for seat in room.people}
        if new := [seat.player for seat in room.people if seat.player not in self._last_seen]:
            self._start_minute(new)
            if not just_loaded:
                self.sitting.call_roll()
                self.sitting.note_glimpse(new)

    def saw(self, player: int) -> None:
        """Notes that the player has sent a request."""
        # A page that has been left open asks for things by itself, as when it reconnects.
        if player not in self._unattended():
            self.sitting.note_request(player)
        self._start_minute([player])
        self._last_looked[player] = times.steady()

    def _start_minute(self, players: Iterable[int]) -> None:
        self._last_seen |= dict.fromkeys(players, times.steady())
        self.is_reported = False

    def arrive(self, key: Hashable, visit: Visit) -> None:
        if players := self.players_at(visit):
            self.sitting.call_roll()
            self.sitting.note_glimpse(players)
        self._here[key] = visit
        self._note_visit()

    def change(self, key: Hashable, visit: Visit) -> None:
        self._note_last_look(self._here[key])
        self._here[key] = visit
        self._note_visit()

    def _note_last_look(self, visit: Visit) -> None:
        if visit.is_looking:
            self._last_looked |= dict.fromkeys(self.players_at(visit), times.steady())

    def leave(self, key: Hashable) -> None:
        if visit := self._here.pop(key, None):
            self._note_last_look(visit)
            if players := self.players_at(visit):
                self.sitting.note_glimpse(players)
                self._start_minute(players)
            self._note_visit()

    def go_on_without_the_rest(self) -> None:
        """Someone who is here has chosen that every clock should run."""
        self.sitting.count(seat.player for seat in self.seats if not seat.level)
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
        looked = {player: moment + ahead for player, moment in self._last_looked.items()}
        visits, sitting = players_first[:MOST_VISITS_REPORTED], self.sitting
        moments = sitting.moments.moved(ahead)
        return Report(visits, last_seen, self.open_since, sitting.number, moments, looked)

    def learn(self, reports: Sequence[Report], just_loaded: bool) -> None:
        """Takes in the other servers' reports. A room that has just been loaded here trusts them fully."""
        now, ahead, were_online = times.steady(), times.wall() - times.steady(), self.online()
        self.is_open_elsewhere = bool(reports)
        self.sitting.call_roll()
        for report in reports:
            self.sitting.learn(report.sitting, report.moments.moved(-ahead))
            for player, at in report.last_looked.items():
                self._last_looked[player] = max(at - ahead, self._last_looked.get(player, at - ahead))
        elsewhere = [visit for report in reports for visit in report.visits]
        self.is_complete &= elsewhere == self._elsewhere
        for visit in self._elsewhere:
            self._note_last_look(visit)
        self._elsewhere = elsewhere
        for player, ours in self._last_seen.items():
            if theirs := [report.last_seen[player] for report in reports if player in report.last_seen]:
                latest = min(now, max(theirs) - ahead)
                self._last_seen[player] = latest if just_loaded else max(ours, latest)
        # A server that was killed could not say when its players left.
        gone = were_online - self.online()
        self._last_seen |= dict.fromkeys(gone, now)
        self.sitting.note_glimpse(gone)
        self.open_since = min([self.open_since, *(report.open_since for report in reports)])

    def players_at(self, visit: Visit) -> list[int]:
        return sorted(self._players[held] for held in visit.token_hashes if held in self._players)

    def online(self) -> set[int]:
        return {
            self._players[held]
            for visit in self.visits
            for held in visit.token_hashes
            if held in self._players
        }

    def at_a_page(self) -> set[int]:
        return {player for visit in self.visits if visit.is_page for player in self.players_at(visit)}

    def reading(self) -> set[int]:
        return {player for visit in self.visits if visit.is_reading for player in self.players_at(visit)}

    def is_looking(self, player: int) -> bool:
        return any(visit.is_looking and player in self.players_at(visit) for visit in self.visits)

    def has_just_looked(self, player: int) -> bool:
        """Says whether the player is looking, or may only have glanced at another app."""
        at = self._last_looked.get(player)
        return self.is_looking(player) or (at is not None and times.steady() - at < times.GRACE_SECONDS)

    def _playing(self) -> set[int]:
        return self.online() - self._unattended()

    def _unattended(self) -> set[int]:
        """Gives the players whose page has been left open while others make their moves."""
        played_for = {seat.player for seat in self.seats if seat.stand_in or seat.missed >= IDLE_MISSES}
        return played_for and played_for & self.at_a_page()

    def is_absent(self, player: int) -> bool:
        """Says whether the player has had no socket, and sent no request, for a minute."""
        gone_for = times.steady() - self._last_seen.get(player, times.steady())
        return gone_for >= times.GRACE_SECONDS and player not in self.online()

    def is_gone(self, room: RoomState, seat: Seat) -> bool:
        """Over days everyone is absent nearly always, so only one whose time has run out is gone."""
        if room.is_over_days:
            return seat.missed > 0 and seat.player not in self.online()
        return self.is_absent(seat.player)

    def is_idle(self, room: RoomState, seat: Seat, waited: float) -> bool:
        """Says whether the seat's player seems to have wandered off, even with their page open."""
        if room.is_over_days:
            is_late = seat.missed > 0 and seat.player in self.online()
        else:
            is_late = seat.missed >= IDLE_MISSES or waited >= IDLE_SECONDS
        return (
            is_late
            and room.status == "playing"
            and not (room.table.paused or seat.is_played_by_bot)
            and not self.sitting.has_just_come_or_gone(seat.player)
        )

    def watchers(self) -> dict[str, Visit]:
        """Gives the spectators by visitor. A TV that runs off a player's laptop is not one."""
        seated = {visit.visitor for visit in self.visits if self.players_at(visit)}
        return {visit.visitor: visit for visit in self.visits if visit.visitor not in seated}

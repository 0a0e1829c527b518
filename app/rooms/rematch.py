"""The evening's next game is a new room, so that the last one's record and replay stay as they are."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol, TypeVar

from app.engine.contract import Json, Refusal
from app.phrases import t
from app.rooms.changes import hosting, lobby, removals
from app.rooms.model.draft import Draft
from app.rooms.model.state import RoomSettings, RoomState, Seat
from app.rooms.registry import Rooms
from app.rooms.room import Room

T = TypeVar("T")

MOST_GAMES_TALLIED = 100


class Requester(Protocol):
    """A rematch needs this much of `AuthorizedCaller`, which is in a layer above."""

    room: Room

    @property
    def player(self) -> int | None: ...

    async def change(self, make: Callable[[Draft, int | None], T], /) -> T: ...


async def open_next(
    rooms: Rooms,
    caller: Requester,
    game: str | None,
    players: list[int] | None,
    options: Json,
    prepare: Callable[[], Awaitable[Callable[[Draft], None]]],
) -> Room:
    """Open the rematch, or return the one that is open already.

    `prepare` may refuse a new one. What it gives is applied to the new room, once the seats are in.
    """
    room = caller.room
    room.state.require_host(caller.player)
    if room.state.status != "finished":
        raise Refusal("not_finished", t("Finish this game first."))
    async with room.rematching:
        if room.state.next is None:
            club, adjust = room.state.club, await prepare()
            game = room.game_entry.game.id if game is None else game
            opened, _ = await rooms.open(game, partial(_carry_over, room, players, options, adjust))
            try:
                await caller.change(lambda draft, _: _point_to(opened, club, draft))
            finally:
                # It was refused, or another server was first. Nobody has been told the new room's code.
                if room.state.next != opened.code and not room.in_doubt:
                    await rooms.discard(opened)
    assert room.state.next
    return await rooms.get(room.state.next)


def who_is_here(room: Room) -> list[int]:
    """List the players, benched ones too, whose device has the room or its story open at this moment."""
    browsers = {visit.visitor for visit in room.attendance.visits}
    benched = {seat.player for seat in room.state.bench if seat.visitor in browsers}
    return sorted(room.attendance.online() | benched)


def _token_hashes(room: RoomState) -> set[str | None]:
    return {seat.token_hash for seat in room.everyone}


def _point_to(opened: Room, club: str | None, draft: Draft) -> None:
    if draft.room.next is None:
        if _token_hashes(opened.state) != _token_hashes(draft.room) or club != draft.room.club:
            raise Refusal("stale", t("A seat has just moved to another device. Ask again."))
        draft.room.next, draft.room.claims = opened.code, []
        draft.tell("rematch", code=opened.code, game=opened.game_entry.game.id)


def _who_plays(last: Room, players: list[int] | None, draft: Draft) -> list[Seat]:
    """Choose the next game's seats. Bots get only those that people leave free."""
    people, game = last.state.everyone, draft.game
    if players is not None:
        if not set(players) <= {seat.player for seat in people}:
            raise Refusal("unknown_seat", t("One of those players is not at this table."))
        people = [seat for seat in people if seat.player in players]
    if len(people) > game.max_seats:
        raise Refusal(
            "too_many_players",
            # Translators: The game takes at most {seats} players.
            t("{game} seats {seats}. Choose who watches.", game=game.title, seats=game.max_seats),
        )
    if not people:
        raise Refusal("too_few_players", t("Choose at least one person to play."))
    bots = [seat for seat in last.state.seats if seat.level][: game.max_seats - len(people)]
    return [seat for seat in last.state.seats + last.state.bench if seat in people or seat in bots]


def _brought_along(last: Room, seat: Seat, piece: str = "", level: str | None = None) -> Seat:
    """Copy a seat, with every way that its player has of opening it."""
    visitor = next(iter(removals.browsers_of(seat, last.attendance)), None)
    return Seat(
        seat.player,
        seat.name,
        piece,
        level,
        seat.token_hash,
        visitor=visitor,
        recovery=seat.recovery,
        ousted=seat.ousted,
        device=seat.device,
        is_on_loan=seat.is_on_loan,
        member=seat.member,
    )


def _carry_over(
    last: Room, players: list[int] | None, options: Json, adjust: Callable[[Draft], None], draft: Draft
) -> None:
    old, room, game = last.state, draft.room, draft.game
    playing = _who_plays(last, players, draft)
    same_game = game is last.game_entry.game
    # A challenge fixes the draws, and a rematch should have new ones.
    carried = {
        name: value for name, value in old.options.items() if same_game and name not in game.link_options
    }
    room.options = game.settle_options(carried | options)
    kept = {seat.player: seat.piece for seat in playing if same_game and seat not in old.bench}
    spare = (piece.id for piece in game.pieces if piece.id not in kept.values())
    for seat in playing:
        level = seat.level and (
            seat.level if seat.level in draft.game_entry.bots.levels else lobby.USUAL_LEVEL
        )
        piece = kept.get(seat.player) or next(spare)
        room.seats.append(_brought_along(last, seat, piece, level))
    room.bench = [_brought_along(last, seat) for seat in old.everyone if seat not in playing]
    room.host = old.host if room.seat_of(old.host) is not None else room.people[0].player
    room.players_seen, room.club = old.players_seen, old.club
    room.table = RoomSettings(old.table.clock, locked=old.table.locked, suggestions=old.table.suggestions)
    room.removed, room.removed_as, room.address = old.removed, old.removed_as, old.address
    if old.table.locked:
        # Not only those who are here, since a TV may be between two pages, or switched off for a while.
        admitted = dict.fromkeys(hosting.present(last.attendance) + old.admitted)
        room.admitted = list(admitted)[: hosting.MOST_REMEMBERED]
    room.earlier = last.snapshot(None)["evening"][-MOST_GAMES_TALLIED:]
    adjust(draft)

"""The evening's next game. It is a new room, so the last one's record and replay stay as they are."""

from collections.abc import Awaitable, Callable
from functools import partial

from app.engine.contract import Refusal
from app.rooms import hosting, lobby
from app.rooms.draft import Draft
from app.rooms.registry import Rooms
from app.rooms.room import Room, Vouch
from app.rooms.state import RoomState, Seat, Table

MOST_GAMES_TALLIED = 100


async def open_next(
    rooms: Rooms,
    room: Room,
    player: int | None,
    game: str | None,
    players: list[int] | None,
    allow: Callable[[], Awaitable[None]],
    vouch: Vouch,
) -> Room:
    """Asked again, it gives the same room. `allow` may refuse a new one."""
    vouch(room.state)
    room.state.require_host(player)
    if room.state.status != "finished":
        raise Refusal("not_finished", "Finish this game first.")
    if room.state.next is None:
        await allow()
        game = room.title.game.id if game is None else game
        opened, _ = await rooms.open(game, partial(_carry_over, room, players))
        await room.change(partial(_point_to, opened), vouch)
    assert room.state.next
    return await rooms.get(room.state.next)


def _token_hashes(room: RoomState) -> set[str | None]:
    return {seat.token_hash for seat in room.people + room.bench}


def _point_to(opened: Room, draft: Draft) -> None:
    if draft.room.next is None:
        if _token_hashes(opened.state) != _token_hashes(draft.room):
            raise Refusal("stale", "A seat has just moved to another device. Ask again.")
        draft.room.next, draft.room.claims = opened.code, []
        draft.tell("rematch", code=opened.code, game=opened.title.game.id)


def _who_plays(last: Room, players: list[int] | None, draft: Draft) -> list[Seat]:
    """People before bots."""
    people, game = last.state.people + last.state.bench, draft.game
    if players is not None:
        if not set(players) <= {seat.player for seat in people}:
            raise Refusal("unknown_seat", "One of those players is not at this table.")
        people = [seat for seat in people if seat.player in players]
    if len(people) > game.max_seats:
        raise Refusal("too_many_players", f"{game.title} seats {game.max_seats}. Choose who watches.")
    if not people:
        raise Refusal("too_few_players", "Choose at least one person to play.")
    bots = [seat for seat in last.state.seats if seat.level][: game.max_seats - len(people)]
    return [seat for seat in last.state.seats + last.state.bench if seat in people or seat in bots]


def _carry_over(last: Room, players: list[int] | None, draft: Draft) -> None:
    old, room, game = last.state, draft.room, draft.game
    playing = _who_plays(last, players, draft)
    same_game = game is last.title.game
    if same_game:
        # A challenge fixes the draws, and a rematch should have new ones.
        room.options = game.settle_options(
            {name: value for name, value in old.options.items() if name not in game.link_options}
        )
    kept = {seat.player: seat.piece for seat in playing if same_game and seat not in old.bench}
    spare = (piece.id for piece in game.pieces if piece.id not in kept.values())
    for seat in playing:
        level = seat.level and (seat.level if seat.level in draft.title.bots.levels else lobby.USUAL_LEVEL)
        piece = kept.get(seat.player) or next(spare)
        room.seats.append(Seat(seat.player, seat.name, piece, level, seat.token_hash))
    room.bench = [
        Seat(seat.player, seat.name, "", None, seat.token_hash)
        for seat in old.people + old.bench
        if seat not in playing
    ]
    room.host = old.host if room.seat_of(old.host) is not None else room.people[0].player
    room.players_seen = old.players_seen
    room.table = Table(old.table.clock, locked=old.table.locked, suggestions=old.table.suggestions)
    room.removed, room.address = old.removed, old.address
    room.admitted = hosting.present(last.attendance) if old.table.locked else []
    room.earlier = last.snapshot(None)["evening"][-MOST_GAMES_TALLIED:]

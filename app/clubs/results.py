"""Writes a game's result for its club, in the transaction of its last move, and so exactly once."""

from app import times
from app.clubs.state import SeatResult
from app.engine.chance import commitment
from app.rooms.model.change import Change
from app.rooms.model.draft import Draft, as_text
from app.rooms.model.state import Seat
from app.store import clubs
from app.store.rows import Statement


def _seat_result(seat: Seat, place: int, score: int, team: int) -> SeatResult:
    was_played_for = 2 * seat.moves_by_others > seat.moves - seat.moves_before
    # Whoever takes over a bot late has not walked out on anyone, and the game is still the bot's.
    if seat.level or 2 * seat.moves_before > seat.moves:
        return SeatResult("bot", place, score, team, name=seat.name if seat.level else None)
    name, device = (None, None) if seat.member else (seat.name, seat.device)
    return SeatResult("person", place, score, team, seat.member, name, device, was_played_for)


def seat_results(finished: Draft) -> list[SeatResult]:
    game, seats = finished.game, finished.room.seats
    result = game.result(finished.play)
    assert result
    return list(
        map(_seat_result, seats, result.places, result.scores, game.teams(finished.play) or range(len(seats)))
    )


def add_result(club: str, finished: Draft, at: float, seats: list[SeatResult]) -> list[Statement]:
    sealed = commitment(bytes.fromhex(finished.room.seed))
    return clubs.add_game(club, finished.code, sealed, finished.game.id, at, as_text(seats))


def keep_for_club(change: Change) -> list[Statement]:
    """Lists a club's new table, and counts its game when that ends."""
    before, after = change.before.room, change.after
    if change.is_plain_move or not (club := after.room.club):
        return []
    if after.room.status == "finished" and before.status != "finished":
        return add_result(club, after, times.wall(), seat_results(after))
    return [] if change.before.seq else [clubs.add_table(club, after.code, times.wall())]

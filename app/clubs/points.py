"""Gives each player ten points times the share of their rivals that they finished ahead of. A tie is half.

So at a table of any size the winner gets 10, the last gets nothing, and the average is 5. Rivals are the
other people, but for one's own team.
"""

from app.clubs.state import ClubGame, SeatResult

MOST_TENTHS = 100
"""Points are kept in tenths, as they are shown, so that a column can be added up by hand."""


def compare(one: SeatResult, other: SeatResult) -> int:
    """Gives 2 if `one` finished ahead, 1 for a tie, and 0 if behind. A forfeit is behind all who played."""
    if one.is_forfeit or other.is_forfeit:
        return 1 + other.is_forfeit - one.is_forfeit
    return (one.place < other.place) + (one.place <= other.place)


def rivals_of(seat: SeatResult, game: ClubGame) -> list[SeatResult]:
    return [other for other in game.seats if other.kind == "person" and other.team != seat.team]


def has_rivals(game: ClubGame) -> bool:
    return len({seat.team for seat in game.seats if seat.kind == "person"}) > 1


def counts(game: ClubGame) -> bool:
    return not game.strike and has_rivals(game)


def tenths(seat: SeatResult, game: ClubGame) -> int | None:
    """Gives None for a bot, and in a game with no rivals. A half is rounded up."""
    if seat.kind == "bot" or not (rivals := rivals_of(seat, game)):
        return None
    halves = 0 if seat.is_forfeit else sum(compare(seat, rival) for rival in rivals)
    return (MOST_TENTHS * halves + len(rivals)) // (2 * len(rivals))


def is_first(seat: SeatResult, game: ClubGame) -> bool:
    return not seat.is_forfeit and all(compare(seat, rival) for rival in rivals_of(seat, game))


def points(seat: SeatResult, game: ClubGame) -> float | None:
    """Gives what a seat adds to the standings, or would if it were a member's."""
    earned = tenths(seat, game) if counts(game) else None
    return None if earned is None else earned / 10

"""These changes alter what a club's games count for: crediting, striking, and closing a season."""

from collections.abc import Collection, Sequence

from app import times
from app.clubs import standings
from app.clubs.state import ClosedSeason, Club, ClubGame, Member, SeatResult, Strike
from app.engine.contract import Refusal
from app.phrases import t
from app.rooms.model.names import MAX_LENGTH, MOST_PARTS, clean_line, likeness

LONGEST_REASON = 80


def _has_played(member: Member, game: ClubGame) -> bool:
    return any(seat.member == member.id for seat in game.seats)


def _guests(games: Sequence[ClubGame]) -> list[tuple[ClubGame, SeatResult]]:
    return [(game, seat) for game in games for seat in game.seats if seat.kind == "person" and seat.name]


def _credit(member: Member, guests: Sequence[tuple[ClubGame, SeatResult]], name: str) -> int:
    """Nobody can have had two seats in one game, so a game in which the member played stays the guest's."""
    wanted, credited = likeness(name), 0
    for game, seat in guests:
        if likeness(seat.name or "") == wanted and not _has_played(member, game):
            seat.member, seat.name, seat.device = member.id, None, None
            credited += 1
    return credited


def credit_by_name(games: Sequence[ClubGame], member: Member, guest: str) -> None:
    if not _credit(member, _guests(games), guest[: MAX_LENGTH * MOST_PARTS]):
        raise Refusal(
            "unknown_guest", t("No guest had that name, except in games that this member played too.")
        )


def credit_by_device(games: Sequence[ClubGame], member: Member, devices: Collection[str]) -> None:
    """Gives a new member the games of a guest of their name on their devices, which a family may share."""
    _credit(
        member, [(game, seat) for game, seat in _guests(games) if seat.device in devices], member.name or ""
    )


def require_never_met(games: Sequence[ClubGame], one: Member, other: Member) -> None:
    if one is not other and any(
        not game.strike and _has_played(one, game) and _has_played(other, game) for game in games
    ):
        raise Refusal("rivals", t("Those two have played in the same game, so they cannot be one person."))


def _of_open_season(club: Club, games: Sequence[ClubGame], number: int) -> ClubGame:
    if not (game := next((each for each in games if each.number == number), None)):
        raise Refusal("unknown_result", t("The club has no such game."))
    if game.season != club.season:
        raise Refusal("season_closed", t("That game's season is closed, and stays as it is."))
    return game


def strike(club: Club, games: Sequence[ClubGame], number: int, by: Member, reason: str | None) -> None:
    if reason and reason.strip():
        unfit = t("A reason is a line of at most {most} characters.", most=LONGEST_REASON)
        reason = clean_line(
            reason,
            longest=LONGEST_REASON,
            code="invalid_reason",
            if_long=unfit,
            if_control=unfit,
            if_blank=unfit,
        )
    _of_open_season(club, games, number).strike = Strike(
        by.id, times.wall(), (reason and reason.strip()) or None
    )


def reinstate(club: Club, games: Sequence[ClubGame], number: int) -> None:
    _of_open_season(club, games, number).strike = None


def close_season(club: Club, games: Sequence[ClubGame], season: int) -> None:
    """`season` keeps two organisers who tap together from closing two."""
    if season != club.season:
        raise Refusal("stale", t("That is not the season that is open. Look again."))
    table = standings.overall(game for game in games if game.season == season)
    if not table:
        raise Refusal("empty_season", t("No game has counted in this season yet, so it has no champion."))
    champions = [row["member"] for row in table if row["rank"] == 1]
    club.state.seasons.append(ClosedSeason(times.wall(), champions, table[0]["points"]))

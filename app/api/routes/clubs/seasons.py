"""These routes give a club's standings and past games, strike a game, and close a season."""

import gzip
from typing import Annotated, Literal

from fastapi import Query, Request, Response
from pydantic import BaseModel, Field

from app.access.messages import MAX_SEQ, RequestModel
from app.api.dependencies import FROM_OWN_PAGE, AllClubs, AskedLanguage
from app.api.responses import from_gzip, translated_response
from app.api.routes.clubs.dependencies import AmendAsOrganiser, CurrentClub
from app.api.routes.clubs.shown import ShownClub
from app.api.routing import api_router
from app.clubs import amendments, points, spreadsheet
from app.clubs.state import Club, ClubGame, ClubState, Member
from app.engine.contract import Refusal
from app.limits.metering import off_loop
from app.phrases import t

router = api_router("club seasons", "/api/clubs/{key}", FROM_OWN_PAGE)

PAGE = 20

Season = Annotated[
    int | None, Query(ge=0, le=MAX_SEQ, description="By default it is the open one. 0 means all.")
]


class Standing(BaseModel):
    rank: int
    member: int
    points: float
    games: int
    wins: int = Field(description="No rival finished ahead of them in this many games.")


class GameStandings(BaseModel):
    game: str
    standings: list[Standing]


class HeadToHead(BaseModel):
    members: list[int]
    ahead: list[int] = Field(description="Each of the two finished ahead of the other this often.")
    ties: int


class ChartStep(BaseModel):
    number: int
    finished_at: float


class ChartLine(BaseModel):
    member: int
    points: list[float]


class Chart(BaseModel):
    after: list[ChartStep] = Field(description="A line has its points after each of these games.")
    lines: list[ChartLine]


class ClubRecord(ChartStep):
    game: str
    kind: str
    label: str
    money: bool
    value: int
    member: int
    room: str | None


class Guest(BaseModel):
    name: str
    games: int


class Standings(BaseModel):
    season: int
    games: int = Field(description="This many games count.")
    overall: list[Standing]
    by_game: list[GameStandings]
    head_to_head: list[HeadToHead]
    chart: Chart
    records: list[ClubRecord]
    guests: list[Guest]


class PastSeat(BaseModel):
    role: Literal["member", "guest", "bot"]
    member: int | None
    name: str | None
    team: int
    place: int
    score: int
    points: float | None
    forfeit: bool = Field(description="Others made most of their moves, so they count as last.")


class GameStrike(BaseModel):
    by: int | None
    at: float
    reason: str | None


class PastGame(BaseModel):
    number: int
    season: int
    game: str
    room: str | None = Field(description="This is null once its story and replay are gone.")
    finished_at: float
    counts: bool
    strike: GameStrike | None
    seats: list[PastSeat]


class PastGames(BaseModel):
    games: list[PastGame]
    next: int | None = Field(description="This is the `before` for the next page, or null on the last.")


class NewStrike(RequestModel):
    reason: str | None = None


class SeasonToClose(RequestModel):
    season: int = Field(description="With this, two who ask together close one season.")


def _chosen(club: Club, season: int | None) -> int | None:
    if season and season > club.season:
        raise Refusal("unknown_season", t("The club has no such season."))
    return club.season if season is None else season or None


@router.get("/standings", response_model=Standings)
async def get_standings(
    clubs: AllClubs, club: CurrentClub, language: AskedLanguage, season: Season = None
) -> Response:
    """Add up a season."""
    chosen = _chosen(club, season)
    summary = await clubs.summary(club, chosen)
    records = [
        {**record, "label": kind.label, "money": kind.is_money}
        for game, entry in clubs.rooms.games.items()
        for name, kind in entry.game.record_kinds.items()
        for record in summary["records"]
        if (record["game"], record["kind"]) == (game, name)
    ]
    return translated_response({**summary, "season": chosen or 0, "records": records}, language)


def _past_game(club: ClubState, game: ClubGame) -> PastGame:
    strike = game.strike
    return PastGame(
        **{name: getattr(game, name) for name in ("number", "season", "game", "room", "finished_at")},
        counts=points.counts(game),
        strike=GameStrike(by=club.now_known_as(strike.by), at=strike.at, reason=strike.reason)
        if strike
        else None,
        seats=[
            PastSeat(
                **{name: getattr(seat, name) for name in ("role", "member", "team", "place", "score")},
                name=club.name_of(seat),
                points=points.points(seat, game),
                forfeit=seat.is_forfeit,
            )
            for seat in game.seats
        ],
    )


@router.get("/games")
async def list_past_games(
    clubs: AllClubs,
    club: CurrentClub,
    season: Season = None,
    before: Annotated[int | None, Query(ge=1, le=MAX_SEQ)] = None,
) -> PastGames:
    """List a season's games, the latest first, a page at a time."""
    games = await clubs.page_of_games(club, _chosen(club, season), before, PAGE + 1)
    listed = [_past_game(club.state, game) for game in games[:PAGE]]
    return PastGames(games=listed, next=listed[-1].number if len(games) > PAGE else None)


@router.get(
    "/results.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def download_results(request: Request, clubs: AllClubs, club: CurrentClub) -> Response:
    """Give every season's results, with a row for each seat."""
    content = await spreadsheet.results_csv(club.state, await clubs.games(club))
    saved_as = {"Content-Disposition": 'attachment; filename="karavan-results.csv"'}
    # The middleware would compress it on the event loop.
    packed = await off_loop(gzip.compress, content, 6)
    return await from_gzip(request.headers, packed, "text/csv", saved_as)


@router.put("/games/{number}/strike")
async def strike_game(amend: AmendAsOrganiser, number: int, body: NewStrike) -> ShownClub:
    """Take a game of the open season out of the standings, as an organiser. It stays listed, as struck."""

    def strike(draft: Club, games: list[ClubGame], organiser: Member) -> None:
        amendments.strike(draft, games, number, organiser, body.reason)

    return await amend(strike)


@router.delete("/games/{number}/strike")
async def reinstate_game(amend: AmendAsOrganiser, number: int) -> ShownClub:
    """Make a struck game count again, as an organiser."""

    def reinstate(draft: Club, games: list[ClubGame], _: Member) -> None:
        amendments.reinstate(draft, games, number)

    return await amend(reinstate)


@router.post("/seasons")
async def close_season(amend: AmendAsOrganiser, body: SeasonToClose) -> ShownClub:
    """Close the season, which names its champion, and open the next, as an organiser."""

    def close(draft: Club, games: list[ClubGame], _: Member) -> None:
        amendments.close_season(draft, games, body.season)

    return await amend(close)

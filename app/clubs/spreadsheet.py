"""Writes a club's results as CSV that Excel and LibreOffice open as it is."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice

from app.clubs import points
from app.clubs.state import ClubGame, ClubState, SeatResult
from app.limits.metering import off_loop

GAMES_AT_A_STRETCH = 25
COLUMNS = (
    "number",
    "season",
    "finished_utc",
    "game",
    "name",
    "role",
    "team",
    "place",
    "score",
    "points",
    "note",
)

# The first part is what a spreadsheet would take for a formula, a number, a date or a truth. The second is
# where one that splits at semicolons would start a cell.
_NOT_TEXT = re.compile(
    r"""^(?= [\d=+\-@.,(\#%$₹€£'＝＋－＠] | (?:true|false)$
           | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d )
      | (?<=;)(?=[\s"]*[=+\-@])""",
    re.IGNORECASE | re.VERBOSE,
)


def as_text_cell(name: str) -> str:
    return _NOT_TEXT.sub("'", name)


def _row(club: ClubState, game: ClubGame, seat: SeatResult) -> tuple[object, ...]:
    earned = points.points(seat, game)
    notes = {"struck": game.strike, "no_rivals": not points.has_rivals(game), "forfeit": seat.is_forfeit}
    return (
        game.number,
        game.season,
        f"{datetime.fromtimestamp(game.finished_at, UTC):%Y-%m-%d %H:%M:%S}",
        game.game,
        as_text_cell(club.name_of(seat) or ""),
        seat.role,
        seat.team + 1,
        seat.place,
        seat.score,
        "" if earned is None else f"{earned:g}",
        next((note for note, applies in notes.items() if applies), ""),
    )


def _lines(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _pieces(club: ClubState, games: Iterable[ClubGame]) -> Iterator[bytes]:
    """Gives a row for each seat, the earliest game first. Excel needs the byte order mark to read UTF-8."""
    yield codecs.BOM_UTF8 + _lines([COLUMNS])
    for game in sorted(games, key=lambda game: game.number):
        yield _lines(_row(club, game, seat) for seat in game.seats)


async def results_csv(club: ClubState, games: Iterable[ClubGame]) -> bytes:
    """Lets the tables play in between. Beside one long job on a thread, the event loop would fall behind."""
    pieces, stretches = _pieces(club, games), []
    while stretch := await off_loop(b"".join, islice(pieces, GAMES_AT_A_STRETCH)):
        stretches.append(stretch)
    return b"".join(stretches)

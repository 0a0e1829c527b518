"""Finds the rooms and clubs whose stored rows are not what was written."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import msgspec

from app.engine.contract import Event, Json
from app.store.backups.backup_file import Row

_SHAPES: dict[str, Any] = {
    "room_state": Json,
    "game_state": Json,
    "action": Json,
    "draws": list[Json],
    "events": list[Event],
    "patches": Json,
    "state": Json,
    "seats": list[Json],
    "strike": Json,
    "records": Json,
}
_READERS = {column: msgspec.json.Decoder(shape) for column, shape in _SHAPES.items()}


def _damaged_column(row: Row) -> str | None:
    for column, reader in _READERS.items():
        try:
            if (text := row.values.get(column)) is not None:
                reader.decode(text)
        except (ValueError, TypeError, RecursionError):
            return column
    return None


class _Series(NamedTuple):
    """A room has a row for each of its changes, and a club for each of its games, numbered from 1."""

    noun: str
    key: str
    total: str
    part: str
    number: str
    place: str


_ROOM = _Series("Room", "code", "seq", "change", "seq", "log")
_CLUB = _Series("Club", "id", "games", "game", "number", "results")
_WHOLES = {"rooms": _ROOM, "clubs": _CLUB}
_PARTS = {"log": _ROOM, "club_games": _CLUB}


class Damage:
    def __init__(self) -> None:
        self.found: dict[str, str] = {}
        """This maps a name, such as "Room CDFHJK", to the first thing that is wrong with it."""

    def look_through(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Passes every row on. They come as in a backup: the wholes, and then each one's parts in order."""
        wanted: dict[str, tuple[_Series, int]] = {}
        reached: dict[str, int] = {}
        for row in rows:
            if series := _WHOLES.get(row.table):
                name = f"{series.noun} {row.values.get(series.key)}"
                wanted[name] = series, row.values.get(series.total, 0)
                self._look_at(row, name, f" of change {wanted[name][1]}" if series is _ROOM else "")
            elif series := _PARTS.get(row.table):
                name = f"{series.noun} {row.values.get(series.noun.lower())}"
                if (number := row.values.get(series.number, 0)) == reached.get(name, 0) + 1:
                    reached[name] = number
                self._look_at(row, name, f" of {series.part} {number}")
            yield row
        for name, (series, count) in wanted.items():
            if (last := reached.get(name, 0)) != count:
                self.found.setdefault(name, f"{series.part} {last + 1} is missing from its {series.place}")

    def _look_at(self, row: Row, name: str, where: str) -> None:
        if column := _damaged_column(row):
            self.found.setdefault(name, f"`{column}`{where} cannot be read")

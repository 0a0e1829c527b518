"""A backup file is gzipped JSON lines: first a header, then each table's rows, then an end mark."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Any

import msgspec
from msgspec import Struct

FORMAT = 1
"""This versions the lines themselves. What a row holds goes by the header's `schema`."""

_LONGEST_LINE = 64 * 1024 * 1024


class BadBackup(Exception):
    """Says what is wrong with the file, in words that follow its name."""


NOT_A_BACKUP = "is not a Karavan backup"
DAMAGED = "is damaged"
CUT_SHORT = "is cut short"
NEWER = "was made by a later release of Karavan, so upgrade first"
RECODED = (
    "was changed into text on its way, as PowerShell's > and | do. "
    "Such a file cannot be mended: give karavan backup and karavan restore a file's name instead"
)

# These are gzip's first three bytes in UTF-16, or with the second, which is no text, replaced.
_AS_TEXT = re.compile(rb"\xff\xfe\x1f\x00|(\xef\xbb\xbf)?\x1f[^\x8b].{0,2}\x08", re.DOTALL)
_START_BYTES = 8


class _Rejoined:
    """Reads a file from its start, once that has been looked at. A pipe cannot be wound back."""

    def __init__(self, start: bytes, rest: IO[bytes]) -> None:
        self._start, self._rest = start, rest

    def read(self, size: int, /) -> bytes:
        first, self._start = self._start[:size], self._start[size:]
        return first + self._rest.read(size - len(first))

    def seek(self, offset: int, /) -> int:
        raise OSError("A backup is read once, from its start")


class _Format(Struct):
    karavan_backup: int


class _Header(_Format):
    schema: str
    """The database had reached this migration."""


class Row(Struct, tag="row"):
    table: str
    values: dict[str, Any]


class _End(Struct, tag="end"):
    """Gzip closes a stream properly even when its writer has failed, so only this shows that all is there."""

    rows: int


def write(file: IO[bytes], schema: str, rows: Iterable[Row]) -> None:
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as lines:
        lines.write(msgspec.json.encode(_Header(FORMAT, schema)) + b"\n")
        count = 0
        for row in rows:
            lines.write(msgspec.json.encode(row) + b"\n")
            count += 1
        lines.write(msgspec.json.encode(_End(count)) + b"\n")


def read(file: IO[bytes]) -> tuple[str, Iterator[Row]]:
    """Gives the schema and the rows. The file is known to be whole only once the rows have run out."""
    lines = _lines(file)
    first = next(lines, b"")
    try:
        if msgspec.json.decode(first, type=_Format).karavan_backup > FORMAT:
            raise BadBackup(NEWER)
        return msgspec.json.decode(first, type=_Header).schema, _rows(lines)
    except (ValueError, RecursionError):
        raise BadBackup(NOT_A_BACKUP) from None


def _rows(lines: Iterator[bytes]) -> Iterator[Row]:
    decoder = msgspec.json.Decoder(Row | _End)
    for count, line in enumerate(lines):
        try:
            entry = decoder.decode(line)
        except (ValueError, RecursionError):
            raise BadBackup(DAMAGED) from None
        if isinstance(entry, _End):
            # Reading on to the end is also what makes gzip compare its checksum.
            if entry.rows != count or next(lines, None):
                raise BadBackup(DAMAGED)
            return
        yield entry
    raise BadBackup(CUT_SHORT)


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    line, start = None, file.read(_START_BYTES)
    if _AS_TEXT.match(start):
        raise BadBackup(RECODED)
    try:
        with gzip.GzipFile("", "rb", fileobj=_Rejoined(start, file)) as unzipped:
            while line := unzipped.readline(_LONGEST_LINE):
                yield line
    except EOFError:
        raise BadBackup(CUT_SHORT) from None
    except gzip.BadGzipFile:
        raise BadBackup(NOT_A_BACKUP if line is None else DAMAGED) from None
    except zlib.error:
        raise BadBackup(DAMAGED) from None

"""Prints for a person at a terminal. Names are users' text, so nothing in one may act on that terminal."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON in place of text.")]

_JOINERS = "\u200c\u200d"
"""Indic and Arabic scripts need these, and so do emoji."""


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() or each in _JOINERS else " " for each in text)


def say(*lines: str) -> None:
    typer.echo("\n".join(map(printable, lines)))


def say_json(value: object) -> None:
    """It is all ASCII, with control characters escaped."""
    typer.echo(json.dumps(value, default=datetime.isoformat))


def columns(rows: Sequence[Sequence[str]], to_right: Iterable[int] = ()) -> list[str]:
    """Names belong in the last column, since nobody knows how wide a terminal will draw them."""
    widths, right = [max(map(len, column)) for column in zip(*rows, strict=True)], set(to_right)
    return [
        "  ".join(
            cell.rjust(widths[at]) if at in right else cell.ljust(widths[at]) for at, cell in enumerate(row)
        ).rstrip()
        for row in rows
    ]


def local_time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def in_bytes(count: float) -> str:
    for unit in ("kB", "MB", "GB"):
        if (count := count / 1000) < 999.5:
            return f"{count:.1f} {unit}" if count < 10 else f"{count:.0f} {unit}"
    return f"{count / 1000:.1f} TB"

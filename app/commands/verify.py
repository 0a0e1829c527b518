"""`karavan verify` checks that a finished game's record is honest."""

import json
import re
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from app.commands.startup import stop
from app.games import GAMES
from app.records.verification import Mismatch, Record, check_draws, check_play

OTHER_RULES = 3


def verify(
    file: Annotated[Path, typer.Argument(metavar="RECORD.json", help="As downloaded after the game.")],
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The commitment as you saw it in the lobby.")
    ] = None,
) -> None:
    """Check that a game's draws follow from its seed, and that its actions lead to its result."""
    seen = None if commitment is None else _read_commitment(commitment)
    record = _read_record(file)
    if record.game not in GAMES:
        stop(f"The record is of a game called {record.game[:40]!r}. This release has: {', '.join(GAMES)}.")
    game = GAMES[record.game].game
    same_rules = record.rules_versions == [game.rules_version]
    try:
        check_draws(record, seen)
        if same_rules:
            check_play(record, game)
    except Mismatch as mismatch:
        stop(f"The record does not hold. {mismatch}")
    typer.echo(f"The seed matches the commitment {record.commitment.lower()}.")
    typer.echo(f"All {len(record.draws)} draws follow from the seed and the players' entropy.")
    if not same_rules:
        versions = " and ".join(map(str, record.rules_versions))
        typer.echo(
            f"Only the draws were checked: this {game.title} game was played under other rules "
            f"(version {versions}), and this release has version {game.rules_version}."
        )
        raise typer.Exit(OTHER_RULES)
    typer.echo(f"All {len(record.actions)} actions are legal, and lead to the recorded result.")


def _read_commitment(typed: str) -> str:
    """Gives the commitment's digits, which the pages print in groups."""
    digits = re.sub(r"[\s:-]", "", typed).lower().removeprefix("0x")
    if not re.fullmatch("[0-9a-f]{64}", digits):
        stop("--commitment must be the whole commitment: 64 characters from 0 to 9 and a to f.")
    return digits


def _read_record(file: Path) -> Record:
    try:
        # Given bytes, `json` takes UTF-8, UTF-16 and UTF-32, with or without a byte order mark.
        saved = json.loads(file.read_bytes(), object_pairs_hook=_without_duplicate_keys)
        # Through text again, which turns away half a surrogate pair.
        return msgspec.json.decode(json.dumps(saved), type=Record)
    except OSError as error:
        stop(f"{file} cannot be read: {error.strerror}.")
    except msgspec.ValidationError as error:
        stop(f"{file} is not a game's record: {error!s:.200}.")
    except (ValueError, RecursionError) as error:
        stop(f"{file} is not JSON that can be read: {error!s:.200}.")


def _without_duplicate_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Refuses a key that comes twice, since a reader might believe the value that was not checked."""
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("an object has the same key twice")
    return found

"""`karavan simulate` plays bots against each other, and reports how they did."""

import json
import os
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from multiprocessing import get_context
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from app.bots.contract import Figure
from app.bots.matches import MOST_ACTIONS, Match
from app.bots.results import BotResult, bot_result, summary
from app.commands.startup import stop
from app.engine.contract import Json, Malformed
from app.games import GAMES

T = TypeVar("T")


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")],
    bots: Annotated[str, typer.Option(help="A level for each seat, such as hard,normal,easy,random.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    seed: Annotated[str, typer.Option(help="The same seed gives the same games.")] = "0",
    option: Annotated[list[str] | None, typer.Option(help="A game's option, such as mode=standard.")] = None,
    workers: Annotated[int | None, typer.Option(help="Processes to use; one a core by default.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of a table.")] = False,
) -> None:
    """Play bots against each other with no server, rotating their seats."""
    game, levels = _tidy(game), [_tidy(level) for level in bots.split(",") if level.strip()]
    try:
        _check(game, levels, games, workers)
        options = GAMES[game].game.settle_options(dict(map(_setting, option or [])))
        report, figures = series(game, levels, options, seed, games, workers)
    except Malformed as error:
        stop(error.message)
    if as_json:
        typer.echo(json.dumps(report | {"figures": {key: each.value for key, each in figures.items()}}))
    else:
        _print(report, figures)


def series(
    game: str, levels: list[str], options: Mapping[str, str], seed: str, games: int, workers: int | None
) -> tuple[Json, dict[str, Figure]]:
    """Plays the games, and gives the bots' standings and the game's own figures."""
    play, statistics = partial(_play, game, levels, options, seed), GAMES[game].bots.statistics
    results, counts = zip(*spread(play, games, workers), strict=True)
    report = {"game": game, "options": options, "seed": seed, "bots": levels, **summary(results)}
    return report, statistics.figures(counts) if statistics else {}


def spread(play: Callable[[int], T], games: int, workers: int | None) -> Iterator[T]:
    """Plays the games numbered from 0, in order, on so many processes, behind a progress bar."""
    console = Console(stderr=True)
    watch = partial(track, total=games, description="Playing", console=console, transient=True)
    workers = min(games, workers or os.cpu_count() or 1)
    if workers == 1:
        yield from watch(map(play, range(games)))
        return
    # Ctrl-C is left to this process, which then ends the others.
    with get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from watch(pool.imap(play, range(games)))


def _tidy(word: str) -> str:
    return word.strip().lower()


def _check(game: str, levels: Sequence[str], games: int, workers: int | None) -> None:
    if game not in GAMES:
        raise Malformed("no_such_game", f"There is no game called {game!r}. There are: {', '.join(GAMES)}.")
    rules, known = GAMES[game].game, GAMES[game].bots.players
    for level in levels:
        if level not in known:
            raise Malformed("no_such_level", f"There is no level {level!r}. There are: {', '.join(known)}.")
    if not rules.min_seats <= len(levels) <= rules.max_seats:
        seats = f"{rules.min_seats} to {rules.max_seats}"
        raise Malformed("seats", f"{rules.title} seats {seats}, but --bots names {len(levels)}.")
    for flag, number in (("--games", games), ("--workers", workers)):
        if number is not None and number < 1:
            raise Malformed("count", f"{flag} must be 1 or more.")


def _setting(written: str) -> tuple[str, str]:
    name, equals, value = written.partition("=")
    if not equals:
        raise Malformed("invalid_option", f"Write --option as name=value, not {written!r}.")
    return _tidy(name), value


def _play(
    game: str, levels: list[str], options: Mapping[str, str], seed: str, number: int
) -> tuple[list[BotResult], Json]:
    """Plays one game. From one game to the next, every bot moves one seat on."""
    entry, seats = GAMES[game], len(levels)
    bots = [entry.bots.players[levels[(seat - number) % seats]] for seat in range(seats)]
    statistics = entry.bots.statistics() if entry.bots.statistics else None
    match = Match(entry.game, bots, ascii((seed, number)), options, entry.bots.cues, statistics).play()
    counts = statistics.counts(entry.game.result(match.state)) if statistics else {}
    return [bot_result(match, (named + number) % seats) for named in range(seats)], counts


def _print(report: Json, figures: Mapping[str, Figure]) -> None:
    table = Table("Bot", box=None, pad_edge=False)
    for heading in ("Wins", "95% interval", "Mean score", "CPU a decision", "Refused"):
        table.add_column(heading, justify="right")
    keys = ("bots", "win_share", "win_share_interval", "mean_score", "seconds_per_decision", "refused")
    for level, share, (low, high), score, seconds, refused in zip(
        *(report[key] for key in keys), strict=True
    ):
        mean = "" if score is None else f"{score:.1f}"
        table.add_row(
            level, f"{share:.1%}", f"{low:.1%} to {high:.1%}", mean, f"{seconds * 1000:.2f} ms", str(refused)
        )
    options = "".join(f", {name}={value}" for name, value in report["options"].items())
    typer.echo(f"{GAMES[report['game']].game.title}{options}. Games: {report['games']}.")
    Console().print(table)
    for figure in figures.values():
        typer.echo(f"{figure.label}: {figure}")
    by_order = ", ".join(f"{share:.1%}" for share in report["win_share_by_turn_order"])
    typer.echo(f"Wins by place in the turn order: {by_order}")
    if report["unfinished"]:
        typer.echo(f"Given up after {MOST_ACTIONS:,} actions, with no winner: {report['unfinished']}")

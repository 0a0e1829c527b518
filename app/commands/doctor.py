"""`karavan doctor` checks a server's set-up, and says what to do about each fault."""

import shutil
import textwrap
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated

import typer

from app.commands.checks.address import check_address
from app.commands.checks.backups import check_backups
from app.commands.checks.finding import IF_HUNG, Finding, fail, in_time, ok
from app.commands.checks.settings import check_settings
from app.commands.checks.storage import check_database, check_disks
from app.commands.startup import load_settings, stop
from app.commands.terminal import counted, printable
from app.network.addresses import clean_url
from app.settings import Settings

_COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "red"}
_MARGIN = 16


def doctor(
    url: Annotated[
        str | None, typer.Option(help="The address to try, in place of KARAVAN_PUBLIC_URL.")
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The server's, on this machine.")] = 8000,
) -> None:
    """Check the settings, database, disk, backups and public address. It changes nothing."""
    unknown: list[str] = []
    settings = load_settings(unknown.append)
    try:
        public = (
            clean_url(url.strip() if "://" in url else f"https://{url.strip()}")
            if url
            else settings.public_url
        )
    except ValueError as error:
        stop(f"--url is wrong: {error}")
    verdicts = []
    for subject, findings in _examine(settings, unknown, public, port):
        for finding in findings:
            _print(subject, finding)
            verdicts.append(finding.verdict)
    failures, warnings = verdicts.count("FAIL"), verdicts.count("warn")
    total = f"{counted(failures, 'failure')} and {counted(warnings, 'warning')}."
    typer.echo(f"\n{total if failures or warnings else 'All is well.'}")
    raise typer.Exit(1 if failures else 0)


def _examine(
    settings: Settings, unknown: list[str], public: str | None, port: int
) -> Iterator[tuple[str, list[Finding]]]:
    yield "Settings", check_settings(settings, unknown)
    database, findings = check_database(settings)
    yield "Database", findings
    yield "Disk", _run(lambda: check_disks(settings, database))
    yield "Backups", _run(lambda: check_backups(settings, database))
    identity = database.identity if database else None
    direct = f"http://127.0.0.1:{port}"
    if public:
        yield "Address", (findings := _run(lambda: check_address(public, identity, direct)))
        # Only if it was not reached is there any doubt whether the server or the way to it is at fault.
        if findings[0].verdict != "FAIL":
            return
    else:
        # Or a host whose proxy is down would read only that all is well.
        yield (
            "Address",
            [ok("No public one is set, so none was tried.", "If you have one, give it as --url.")],
        )
    yield "Server", _run(lambda: check_address(direct, identity, direct))


def _run(check: Callable[[], Iterable[Finding]]) -> list[Finding]:
    """Keeps what a check had found before it failed or hung."""
    found: list[Finding] = []
    try:
        in_time(lambda: found.extend(check()))
    except TimeoutError:
        return [*found, fail("The check did not finish.", IF_HUNG)]
    except OSError as error:
        return [*found, fail(f"{error.strerror}: {error.filename}", "Run this as the server's user.")]
    return found


def _print(subject: str, finding: Finding) -> None:
    width = max(shutil.get_terminal_size((200, 0)).columns - _MARGIN, 40)
    # A path or a command stays in one piece, so that it can be copied.
    first, *rest = (
        line
        for text in (finding.said, finding.advice)
        for line in textwrap.wrap(printable(text), width, break_long_words=False, break_on_hyphens=False)
    )
    typer.echo(f"{typer.style(f'{finding.verdict:4}', _COLOURS[finding.verdict])}  {subject:8}  {first}")
    for line in rest:
        typer.echo(" " * _MARGIN + line)

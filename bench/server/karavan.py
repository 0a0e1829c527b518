"""This is the `karavan` command with three changes, none on an action's path.

It hosts the toy game too, every room has one known seed, and SIGUSR1 makes it an hour later.
"""

import secrets
import signal
from typing import cast

from app import times
from app.bots import random_bot
from app.bots.contract import Roster
from app.cli import cli
from app.games import GAMES
from app.rooms.catalogue import GameEntry
from bench.server.toy import Toy

SEED = bytes(range(32))
HOUR = 3600.0


def _fix_seeds() -> None:
    token_hex = secrets.token_hex
    secrets.token_hex = lambda nbytes=None: SEED.hex() if nbytes == len(SEED) else token_hex(nbytes)


def _skip_hours_on_signal() -> None:
    steady, skipped = times.steady, 0.0

    def skip(*_: object) -> None:
        nonlocal skipped
        skipped += HOUR
        times.steady = lambda: steady() + skipped

    signal.signal(signal.SIGUSR1, skip)


if __name__ == "__main__":
    cast(dict[str, GameEntry], GAMES)[Toy.id] = GameEntry(Toy(), Roster({"normal": random_bot.choose}, {}))
    _fix_seeds()
    _skip_hours_on_signal()
    cli()

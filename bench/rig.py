"""What the table's measurements share: a real server, Chromium, and games to look at."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from app.bots.contract import Bot, Observation
from app.bots.karobar import ROSTER
from app.engine.contract import Json
from app.games import GAMES
from tests.browser.scenes import LONG_NAMES
from tests.browser.support.chromium import SCREENS, chromium
from tests.support.client import Client, Seat, ok
from tests.support.servers import ServerProcess
from tests.support.staging import cookie, stage

SEED = "00" * 32
"""Fixed, so that every run measures the same games."""
DATA = GAMES["karobar"].game.data()


@dataclass(frozen=True)
class Rig:
    server: ServerProcess
    client: Client
    browser: Browser

    def stage(self, table: Any, dice: Sequence[int] = ()) -> list[Seat]:
        """A new room in this position."""
        names, events = LONG_NAMES[: len(table.state.players)], getattr(table, "history", ())
        seats: list[Seat] = stage(
            self.server, self.client, table.state, names=names, events=events, dice=dice, seed=SEED
        )
        return seats

    @contextmanager
    def phone(self) -> Iterator[Page]:
        """A blank page with an empty cache."""
        with self.browser.new_context(**SCREENS["phone"], device_scale_factor=2) as context:
            yield context.new_page()

    def sit(self, page: Page, seat: Seat) -> None:
        page.context.add_cookies([cookie(seat, self.server.url)])
        page.goto(f"{self.server.url}/r/{seat.code}")
        page.locator(".log li").first.wait_for(state="attached")
        page.wait_for_load_state("networkidle")


@contextmanager
def rig(**settings: object) -> Iterator[Rig]:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), **settings) as server,
        Client(server.url) as client,
        chromium() as browser,
    ):
        yield Rig(server, client, browser)


def play_one_action(seats: list[Seat], bot: Bot = ROSTER.levels["normal"]) -> list[Json]:
    """The seat that is waited on does what the bot would. Gives the events."""
    seat = seats[seats[0].snapshot()["waiting_on"][0]]
    seen = seat.snapshot()
    ok(seat.act(bot(Observation(seen["you"], True, seen["view"], seen["legal"], DATA))))
    events: list[Json] = ok(seat.get("/events", after=seen["seq"]))["events"]
    return events

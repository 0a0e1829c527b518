"""Reads each finished game's log for the club's records. That is slow, so it is done after the result."""

import asyncio
import contextlib
import logging
from functools import partial

from app.clubs.registry import Clubs
from app.engine.contract import Json, Refusal, Result, Step
from app.limits.fair_share import CHORES
from app.records.history import from_whole_log
from app.records.steps import steps_of
from app.rooms.model.draft import as_text
from app.rooms.room import Room
from app.store.rows import LogRow, Unavailable

logger = logging.getLogger(__name__)

LOOK_SECONDS = 5.0


async def _records_in(clubs: Clubs, room: Room) -> Json:
    def work_out(entries: list[LogRow]) -> Json:
        steps = list(steps_of(entries))
        seen = [Step(events, shown["view"]) for events, shown in steps]
        return dict(room.game_entry.game.records(seen, Result(**steps[-1][1]["result"])))

    return await from_whole_log(clubs.rooms.store, room, work_out)


async def read_records(clubs: Clubs) -> None:
    """Two servers may both read one game, and then write the same."""
    while game := await clubs.store.game_without_records():
        records = {}
        # A game that cannot be read sets no record and holds up no other, and its result stands.
        try:
            with contextlib.suppress(Refusal):
                room = await clubs.rooms.as_stored(game.room)
                # One address can bring hundreds of games at once, by starting clubs from its evenings.
                records = await clubs.rooms.shares.of(CHORES, None).run(partial(_records_in, clubs, room))
        except Unavailable:
            raise
        except Exception:
            logger.exception("Room %s could not be read for its club's records", game.room)
        await clubs.store.add_records(game, as_text(records))


async def read_records_for_ever(clubs: Clubs) -> None:
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        try:
            with contextlib.suppress(Unavailable):
                await read_records(clubs)
        except Exception:
            logger.exception("A club's records could not be read")

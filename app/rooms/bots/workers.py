"""Runs the bots' thinking off the event loop, and puts tables with people first."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from app.bots.contract import Observation
from app.limits import fair_share
from app.limits.metering import off_loop
from app.rooms.bots.processes import BotProcesses
from app.rooms.room import Room

T = TypeVar("T")

LOOK_UP_SECONDS = 0.5
"""A bot that waits to think checks this often whether someone has come to its table."""


class BotWorkers:
    def __init__(self, shares: fair_share.Shares) -> None:
        self._shares = shares
        self._with_people = BotProcesses(in_spare_time=False)
        self._bots_only = BotProcesses(in_spare_time=True)

    def account_of(self, room: Room) -> fair_share.WorkQueue:
        """An account has one thought at a time, and all the tables that nobody is at share one."""
        owner = room.asked_from or room.code
        if not room.state.is_played_by_bots:
            return self._shares.of(fair_share.BOTS_WITH_PEOPLE, owner)
        if any(room.attendance.visits):
            return self._shares.of(fair_share.WATCHED_BOTS, owner)
        return self._shares.of(fair_share.UNWATCHED_BOTS, None)

    async def think_in_turn(
        self, room: Room, bot: Callable[[Observation], T], observation: Observation, searching: bool
    ) -> T:
        while True:
            account = self.account_of(room)
            processes = self._bots_only if room.state.is_played_by_bots else self._with_people
            think = processes.think if searching else self.think
            thought = asyncio.create_task(account.run(partial(think, bot, observation)))
            try:
                while account is self.account_of(room):
                    await asyncio.wait([thought], timeout=LOOK_UP_SECONDS)
                    if thought.done():
                        return thought.result()
            finally:
                thought.cancel()

    async def think(self, bot: Callable[[Observation], T], observation: Observation) -> T:
        """Runs on a thread, and so is for a bot that does not search."""
        return await off_loop(bot, observation)

    def close(self) -> None:
        self._with_people.close()
        self._bots_only.close()

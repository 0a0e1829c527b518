"""Plays a room's bots, at a pace that people can follow."""

import asyncio
import logging
import time

from app.bots.contract import Sight
from app.engine.contract import Json, Refusal
from app.rooms.room import Room
from app.rooms.state import Seat
from app.rooms.views import Update
from app.store.rows import Unavailable

logger = logging.getLogger(__name__)

THINKING_SECONDS = 0.7
LONGEST_PAUSE = 10.0
RETRY_SECONDS = 2.0


class BotSeats:
    """Listens to the room like a spectator, and keeps nothing that a restart could lose."""

    player = None

    def __init__(self, room: Room, fixed_delay: float | None) -> None:
        self._room = room
        self._fixed_delay = fixed_delay
        self._table_quiet_at = 0.0
        self._task: asyncio.Task[None] | None = None
        room.listeners.add(self)
        self.resync()

    def hear(self, update: Update) -> None:
        now, pauses = time.monotonic(), self._room.title.bots.pauses
        showing = sum(pauses.get(event.body["type"], 0) for event in update.events if event.is_for(None))
        self._table_quiet_at = min(max(self._table_quiet_at, now) + showing, now + LONGEST_PAUSE)
        self.resync()

    def resync(self) -> None:
        if self._bots() and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._play())

    def dismiss(self) -> None:
        self._room.listeners.discard(self)
        if self._task:
            self._task.cancel()

    def _bots(self) -> list[Seat]:
        state = self._room.state
        return [seat for seat in state.seats if seat.level] if state.status == "playing" else []

    def _delay(self) -> float:
        if self._fixed_delay is not None:
            return self._fixed_delay
        return max(0.0, self._table_quiet_at - time.monotonic()) + THINKING_SECONDS

    async def _play(self) -> None:
        while ready := [seat for seat in self._bots() if self._choice(seat)]:
            await asyncio.sleep(self._delay())
            try:
                for seat in ready:
                    await self._move(seat)
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)

    def _sight(self, seat: Seat) -> Sight:
        seen = self._room.snapshot(seat.player)
        waited_on = seen["you"] in seen["waiting_on"]
        return Sight(seen["you"], waited_on, seen["view"], seen["legal"], self._room.title.game.data())

    def _choice(self, seat: Seat) -> Json | None:
        sight = self._sight(seat)
        try:
            choice = self._room.title.bots.levels[seat.level or ""](sight) if sight.legal else None
        except Exception:
            logger.exception("A bot in room %s failed to choose", self._room.code)
            choice = None
        return choice or (sight.legal[0] if sight.waited_on else None)

    async def _move(self, seat: Seat) -> None:
        before, choice = self._sight(seat), self._choice(seat)
        if choice is None or await self._accepted(seat, choice):
            return
        # Losing a race with a person is ordinary. Refused with nothing changed, it would be refused for ever.
        if self._sight(seat) == before:
            logger.error("A bot in room %s chose an action that the rules refuse", self._room.code)
            if not (before.waited_on and await self._accepted(seat, before.legal[0])):
                await asyncio.sleep(RETRY_SECONDS)

    async def _accepted(self, seat: Seat, action: Json) -> bool:
        try:
            # With `seen`, since a commit in doubt may turn out to have been this very move.
            await self._room.act(seat.player, None, action, self._room.seq)
        except Unavailable:
            raise
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("A bot's action in room %s failed", self._room.code)
            return False
        return True

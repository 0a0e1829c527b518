"""Plays a room's bots and stand-ins, at a pace that people can follow."""

import asyncio
import logging
from functools import partial

from app.bots.contract import LONGEST_PAUSE, Sight
from app.engine.contract import Json, Refusal, without_vary
from app.rooms import playing, size, times
from app.rooms.hosting import SPEEDS
from app.rooms.listener import Listener
from app.rooms.lobby import USUAL_LEVEL
from app.rooms.room import Room
from app.rooms.sights import Sights
from app.rooms.state import Seat
from app.rooms.thinking import Thinkers
from app.rooms.update import Update
from app.store.rows import Unavailable

logger = logging.getLogger(__name__)

THINKING_SECONDS = 0.7
RETRY_SECONDS = 2.0
LOOK_UP_SECONDS = 0.25
"""How often a bot that holds a move back looks whether the table has changed."""


class BotSeats(Listener):
    """Listens to the room like a spectator, and keeps nothing that a restart could lose."""

    def __init__(self, room: Room, sights: Sights, thinkers: Thinkers, fixed_delay: float | None) -> None:
        self._room, self._sights, self._thinkers = room, sights, thinkers
        self._fixed_delay = fixed_delay
        self._table_quiet_at = 0.0
        self._refused_at = 0
        self._has_bots = False
        self._task: asyncio.Task[None] | None = None
        room.listeners.add(self)
        self.resync()

    def hear(self, update: Update) -> None:
        if update.plain_move and not self._has_bots:
            return
        now, showing = times.steady(), self._room.title.bots.showing_time(update.events) / self._speed
        self._table_quiet_at = min(max(self._table_quiet_at, now) + showing, now + LONGEST_PAUSE)
        if self._bots():
            self._sights.add(update.seq, update.events)
        self.resync()

    def resync(self) -> None:
        self._has_bots = bool(self._bots())
        if self._has_bots and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._play())

    def dismiss(self) -> None:
        self._room.listeners.discard(self)
        if self._task:
            self._task.cancel()

    @property
    def _speed(self) -> int:
        return SPEEDS[self._room.state.table.speed]

    def _bots(self) -> dict[int, Seat]:
        state = self._room.state
        playing = state.status == "playing" and not state.table.paused and size.has_space(self._room.seq)
        return {seat.player: seat for seat in state.seats if seat.is_played_by_bot} if playing else {}

    def _delay(self) -> float:
        if self._fixed_delay is not None:
            return self._fixed_delay / self._speed
        return max(0.0, self._table_quiet_at - times.steady()) + THINKING_SECONDS / self._speed

    async def _play(self) -> None:
        while True:
            looked_at = self._room.seq
            try:
                if ready := await self._ready():
                    await asyncio.sleep(self._delay())
                    for player in ready:
                        # If another server has moved for it meanwhile, the wait starts again.
                        if (seat := self._bots().get(player)) and seat.last_acted <= looked_at:
                            await self._move(player)
                elif self._room.seq == looked_at:
                    return
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)

    async def _ready(self) -> list[int]:
        """Those with something to do out of turn go first, or an offer would be withdrawn unanswered."""
        sights = {player: await self._sights.of(player) for player in self._bots()}
        awaited = [player for player, sight in sights.items() if sight.waited_on]
        # One that the rules keep refusing must not keep the rest from moving.
        others = [] if awaited and self._refused_at == self._room.seq else sights.keys() - awaited
        return [player for player in sorted(others) if await self._choice(player, sights[player])] or awaited

    async def _choice(self, player: int, sight: Sight) -> Json | None:
        roster, seat = self._room.title.bots, self._bots().get(player)
        if seat is None or not sight.legal:
            return None
        level = seat.level or USUAL_LEVEL
        try:
            bot = (seat.stand_in and roster.stand_in) or roster.levels[level]
            choice = await self._thinkers.think(bot, sight, level in roster.searching)
        except Exception:
            logger.exception("A bot in room %s failed to choose", self._room.code)
            choice = None
        return choice or (sight.legal[0] if sight.waited_on else None)

    async def _move(self, player: int) -> None:
        sight, seen = await self._sights.of(player), self._room.seq
        choice = await self._choice(player, sight)
        if choice is None or not await self._held_back(sight, choice, seen):
            return
        # Losing a race with a person is ordinary. Refused with nothing changed, it would be refused for ever.
        if not await self._accepted(player, choice, seen) and self._room.seq == seen:
            logger.error("A bot in room %s chose an action that the rules refuse", self._room.code)
            self._refused_at = seen
            if not (sight.waited_on and await self._accepted(player, sight.legal[0], seen)):
                await asyncio.sleep(RETRY_SECONDS)

    async def _held_back(self, sight: Sight, choice: Json, seen: int) -> bool:
        """False if the table changed in the meantime, so that the bot should think again."""
        room, patience = self._room, self._room.title.bots.patience
        if not (patience and sight.waited_on and room.state.people and self._fixed_delay is None):
            return True
        seconds = patience(sight, choice) / self._speed
        while seconds and (waited := room.waited().get(sight.seat, seconds)) < seconds:
            await asyncio.sleep(min(LOOK_UP_SECONDS, seconds - waited))
            if room.seq != seen:
                return False
        return True

    async def _accepted(self, player: int, action: Json, seen: int) -> bool:
        try:
            # With `seen`, since a commit in doubt may turn out to have been this very move.
            await self._room.change(partial(playing.bot_move, player, without_vary(action), seen))
        except Unavailable:
            raise
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("A bot's action in room %s failed", self._room.code)
            return False
        return True

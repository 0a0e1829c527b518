"""Plays a room's bots and stand-ins, at a pace that people can follow."""

import asyncio
import logging
from functools import partial

from app import times
from app.bots.contract import LONGEST_PAUSE, Observation
from app.engine.contract import Json, Refusal, without_vary
from app.limits.metering import Meter
from app.rooms.bots.observations import Observer
from app.rooms.bots.workers import BotWorkers
from app.rooms.changes import growth, playing
from app.rooms.changes.hosting import SPEEDS
from app.rooms.changes.lobby import USUAL_LEVEL
from app.rooms.model.state import Seat
from app.rooms.room import Room
from app.rooms.sync.listener import Listener
from app.rooms.sync.update import Update
from app.store.rows import Unavailable

logger = logging.getLogger(__name__)

THINKING_SECONDS = 0.7
RETRY_SECONDS = 2.0
LOOK_UP_SECONDS = 0.25
"""How often a bot that holds a move back looks whether the table has changed."""
MOST_PATIENCE = 60.0


class BotSeats(Listener):
    """Listens to the room like a spectator, and keeps nothing that a restart could lose."""

    def __init__(
        self, room: Room, observer: Observer, bot_workers: BotWorkers, fixed_delay: float | None
    ) -> None:
        self._room, self._observer, self._workers = room, observer, bot_workers
        self._fixed_delay = fixed_delay
        self._table_quiet_at = 0.0
        self._paced_for = self._speed
        self._is_pausing = False
        self._refused_at = 0
        self._has_bots = False
        self._task: asyncio.Task[None] | None = None
        room.listeners.add(self)
        self.resync()

    def on_update(self, update: Update) -> None:
        if update.plain_move and not self._has_bots:
            return
        if self._paced_for != self._speed:
            self._change_pace()
        now, showing = times.steady(), self._room.game_entry.bots.showing_time(update.events) / self._speed
        self._table_quiet_at = min(max(self._table_quiet_at, now) + showing, now + LONGEST_PAUSE)
        if self._bots():
            self._observer.add(update.seq, update.events)
        self.resync()

    def _change_pace(self) -> None:
        """What is left of the present pause goes at the new speed too."""
        now = times.steady()
        self._table_quiet_at = now + (self._table_quiet_at - now) * self._paced_for / self._speed
        self._paced_for = self._speed
        if self._task and self._is_pausing:
            self._task.cancel()
            self._task, self._is_pausing = None, False

    def resync(self) -> None:
        self._has_bots = bool(self._bots())
        if self._has_bots and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._play_at_the_tables_cost())

    def dismiss(self) -> None:
        self._room.listeners.discard(self)
        if self._task:
            self._task.cancel()

    @property
    def _speed(self) -> int:
        return SPEEDS[self._room.state.table.speed]

    def _bots(self) -> dict[int, Seat]:
        state = self._room.state
        playing = state.status == "playing" and not state.table.paused and growth.has_space(self._room.seq)
        seats = state.seats if playing and not self._room.is_deleted else []
        return {seat.player: seat for seat in seats if seat.is_played_by_bot}

    def _delay(self) -> float:
        if self._fixed_delay is not None:
            return self._fixed_delay / self._speed
        return max(0.0, self._table_quiet_at - times.steady()) + THINKING_SECONDS / self._speed

    async def _play_at_the_tables_cost(self) -> None:
        await Meter(lambda seconds: self._workers.account_of(self._room).charge(seconds)).run(self._play())

    async def _play(self) -> None:
        while True:
            looked_at = self._room.seq
            try:
                if ready := await self._ready():
                    self._is_pausing = True
                    await asyncio.sleep(self._delay())
                    self._is_pausing = False
                    for player in ready:
                        # If another server has moved for it meanwhile, the wait starts again.
                        if (seat := self._bots().get(player)) and seat.last_acted <= looked_at:
                            await self._move(player)
                elif self._room.seq == looked_at:
                    return
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)

    async def _ready(self) -> list[int]:
        """Lists who should move. Out-of-turn answers go first, or an offer would be withdrawn unanswered."""
        room, bots = self._room, self._bots()
        awaited = [player for player in bots if room.is_waiting_on(player)]
        # One that the rules keep refusing must not keep the rest from moving.
        others = [] if awaited and self._refused_at == room.seq else sorted(bots.keys() - awaited)
        return [
            player
            for player in others
            if room.may_act(player) and await self._choice(player, await self._observer.of(player))
        ] or awaited

    async def _choice(self, player: int, observation: Observation) -> Json | None:
        roster, seat = self._room.game_entry.bots, self._bots().get(player)
        if seat is None or not observation.legal:
            return None
        level = seat.level or USUAL_LEVEL
        try:
            bot = (seat.stand_in and roster.stand_in) or roster.levels[level]
            choice = await self._workers.think_in_turn(
                self._room, bot, observation, level in roster.searching
            )
        except Exception:
            logger.exception("A bot in room %s failed to choose", self._room.code)
            choice = None
        return choice or (observation.legal[0] if observation.waited_on else None)

    async def _move(self, player: int) -> None:
        observation, seen = await self._observer.of(player), self._room.seq
        choice = await self._choice(player, observation)
        if choice is None or not await self._held_back(observation, choice, seen):
            return
        # Losing a race with a person is ordinary. Refused with nothing changed, it would be refused for ever.
        if not await self._accepted(player, choice, seen) and self._room.seq == seen and self._bots():
            logger.error("A bot in room %s chose an action that the rules refuse", self._room.code)
            self._refused_at = seen
            if not (observation.waited_on and await self._accepted(player, observation.legal[0], seen)):
                await asyncio.sleep(RETRY_SECONDS)

    async def _held_back(self, observation: Observation, choice: Json, seen: int) -> bool:
        """Waits for people's sake. Gives False if the table has changed, so the bot should think again."""
        room = self._room
        if not (observation.waited_on and room.state.people and self._fixed_delay is None):
            return True
        seconds = await self._patience(observation, choice)
        # A wait starts below zero by the time that the table takes to show things at normal speed.
        left = seconds and (seconds - room.waited().get(observation.seat, seconds)) / self._speed
        until = times.steady() + left
        while (left := until - times.steady()) > 0:
            await asyncio.sleep(min(LOOK_UP_SECONDS, left))
            if room.seq != seen:
                return False
        return True

    async def _patience(self, observation: Observation, choice: Json) -> float:
        """Asks the bot how long it would wait. That is the bot's own code, so it may be slow or fail."""
        if patience := self._room.game_entry.bots.patience:
            try:
                seconds = await self._workers.think(lambda seen: patience(seen, choice), observation)
                return min(max(0.0, seconds), MOST_PATIENCE)
            except Exception:
                logger.exception("A bot in room %s failed to say how long it would wait", self._room.code)
        return 0.0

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

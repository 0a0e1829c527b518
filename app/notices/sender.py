"""Sends the queued notices, apart from play.

A server takes a notice for a minute before it sends it, and deletes it afterwards. So two servers never both
send one, and one that a killed server had taken is sent by the next.
"""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping

from app import times
from app.devices.person import person_of
from app.engine.contract import Refusal
from app.notices import timing, wording
from app.notices.kinds import Kind, still_holds
from app.notices.services import Declined, Services, Unreachable
from app.notices.wording import Message
from app.rooms.registry import Rooms
from app.rooms.upkeep import scheduler
from app.store.devices import DeviceRow
from app.store.notices import Notice, NoticeRow
from app.store.rows import Unavailable
from app.translations.language import Language
from app.translations.languages import Languages

logger = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
TAKEN_SECONDS = 60.0
MOST_AT_ONCE = 64
FIRST_RETRY_SECONDS = 30
MOST_FAILURES = 12
"""Each wait is twice the last, so it goes on trying for more than a day."""
LOOKING_SECONDS = 600.0
"""Over days, a notice to someone who is looking at the table is put off for this long."""
_GONE = (404, 410)
_PASSING = (406, 408, 429)
"""Windows' service answers 406 to a server that sends too much."""

Composer = Callable[[Notice, frozenset[str], Language], Awaitable[Message | None]]
"""Words a notice that is about no seat, for a person's devices. It gives None if that is out of date."""


class _NotYet(Exception):
    def __init__(self, until: float) -> None:
        self.until = until


class _Failed(Exception):
    def __init__(self, cause: str, retry_at: float | None = None) -> None:
        super().__init__(cause)
        self.retry_at = retry_at


class Sender:
    def __init__(
        self, rooms: Rooms, services: Services, languages: Languages, composers: Mapping[str, Composer]
    ) -> None:
        self.services, self.languages, self._composers = services, languages, composers
        self.outcomes: Counter[str] = Counter()
        self._rooms, self._store = rooms, rooms.store
        self._looking: asyncio.Task[None] | None = None
        self._sending: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self._looking = asyncio.create_task(self._look_for_ever())

    async def close(self) -> None:
        tasks = [*filter(None, [self._looking]), *self._sending]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.services.close()

    async def _look_for_ever(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                with contextlib.suppress(Unavailable):
                    await self.start_due()
            except Exception:
                logger.exception("The notices could not be looked through")

    async def start_due(self) -> set[asyncio.Task[None]]:
        """Starts to send what is due, and gives all that is under way."""
        for notice in await self._store.notices.due(times.wall(), MOST_AT_ONCE - len(self._sending)):
            # One at a time, so that moves are written in between.
            if await self._store.notices.take(notice, times.wall() + TAKEN_SECONDS):
                task = asyncio.create_task(self._see_to(notice))
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)
        return set(self._sending)

    async def _see_to(self, notice: NoticeRow) -> None:
        # With the database away, it stays taken and comes up again.
        with contextlib.suppress(Unavailable):
            try:
                await self._send_if_wanted(notice)
            except _NotYet as later:
                await self._store.notices.put_off(notice, later.until)
            except _Failed as failure:
                await self._try_later(notice, failure)
            except Unavailable:
                raise
            except Exception:
                logger.exception("A notice could not be made")
                await self._try_later(notice, _Failed("a fault in the server"))
            else:
                await self._store.notices.delete(notice)

    async def _try_later(self, notice: NoticeRow, failure: _Failed) -> None:
        self.outcomes["failed"] += 1
        if notice.failures >= MOST_FAILURES:
            logger.warning("A notice was given up: %s", failure)
            await self._store.notices.delete(notice)
            return
        if not notice.failures:
            logger.warning("A notice will be tried again: %s", failure)
        if failure.retry_at:
            await self._store.devices.update(notice.device, retry_at=failure.retry_at)
        backed_off = times.wall() + FIRST_RETRY_SECONDS * 2**notice.failures
        await self._store.notices.put_off(notice, max(backed_off, failure.retry_at or 0), has_failed=True)

    async def _send_if_wanted(self, notice: NoticeRow) -> None:
        person = await person_of(self._store, notice.device)
        if not ((device := person.own_row) and device.has_notices):
            return
        if (moment := _moment_for(notice, device)) > times.wall():
            raise _NotYet(moment)
        if message := await self._message(notice, device, person.devices):
            await self._send(message, device)

    async def _message(self, notice: NoticeRow, device: DeviceRow, linked: frozenset[str]) -> Message | None:
        """Gives None if the notice is out of date, or its player is looking at the table."""
        language = self.languages.choose(device.language)
        if notice.kind == Kind.TRIAL:
            return wording.trial(language)
        if compose := self._composers.get(notice.kind):
            return await compose(notice, linked, language)
        try:
            room = await self._rooms.wake(notice.room)
        except Refusal:
            return None
        await room.wait_for_changes()
        # After an outage its deadlines have yet to be moved, and the notice would name the old one.
        await scheduler.run_due(room)
        number = room.state.seat_of(notice.player)
        if number is None or room.state.seats[number].device not in linked:
            return None
        if not still_holds(notice, room.now, number):
            return None
        if not room.attendance.is_looking(notice.player):
            return wording.about_room(notice.kind, room.now, number, language, device.time_zone)
        # A page counts as looked at for minutes after its player has walked off.
        if room.state.is_over_days and notice.kind not in (Kind.END, Kind.JOINED):
            raise _NotYet(times.wall() + LOOKING_SECONDS)
        return None

    async def _send(self, message: Message, device: DeviceRow) -> None:
        service, outcome = self.services.name_for(device), "dropped"
        try:
            await self.services.send(message, device)
            outcome = "sent"
        except Unreachable:
            logger.warning("A notice was dropped: the settings no longer allow %s", service)
        except Declined as declined:
            if declined.status >= 500 or declined.status in _PASSING:
                raise _Failed(f"{service} answered {declined.status}", declined.retry_at) from None
            if device.endpoint and declined.status in _GONE:
                await self._store.devices.forget_endpoint(device.endpoint)
            else:
                logger.warning("A notice was dropped: %s answered %d", service, declined.status)
        except Exception as error:
            # Its own words may quote the endpoint.
            raise _Failed(f"{service} gave {type(error).__name__}") from None
        self.outcomes[outcome] += 1


def _moment_for(notice: NoticeRow, device: DeviceRow) -> float:
    moment = max(times.wall(), device.retry_at)
    if notice.deadline:
        moment = max(moment, timing.reminder_moment(notice.deadline, device))
    return moment if notice.kind == Kind.TRIAL else timing.outside_quiet_hours(moment, device)

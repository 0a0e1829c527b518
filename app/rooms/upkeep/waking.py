"""Opens the rooms that have something due while nobody has them open, so that the scheduler finds them."""

import logging
from collections.abc import Awaitable, Callable, Container

from app import times
from app.engine.contract import Refusal
from app.store.rows import Unavailable
from app.store.store import Store

logger = logging.getLogger(__name__)

MOST_LOADED_AT_ONCE = 20
"""A backlog is worked off a little each second, so that it holds up nobody who is playing."""
RETRY_SECONDS = 300.0
"""A room that cannot be opened is passed over for this long, so that those behind it get their turn."""


class Waker:
    def __init__(self, store: Store, wake: Callable[[str], Awaitable[object]], awake: Container[str]) -> None:
        self._store, self._wake, self._awake = store, wake, awake
        self._unreadable: dict[str, float] = {}

    async def wake_due(self) -> None:
        now = times.wall()
        due = await self._store.due_rooms(now)
        # Afterwards, since a restore brings its rooms and its outage together.
        await self._store.uptime.refresh(now)
        self._unreadable = {code: at for code, at in self._unreadable.items() if now - at < RETRY_SECONDS}
        asleep = [code for code in due if code not in self._awake and code not in self._unreadable]
        for code in [*(code for code in due if code in self._awake), *asleep[:MOST_LOADED_AT_ONCE]]:
            try:
                await self._wake(code)
            except Refusal:
                self._unreadable[code] = now
            except Unavailable:
                raise
            except Exception:
                logger.exception("Room %s could not be woken", code)
                self._unreadable[code] = now

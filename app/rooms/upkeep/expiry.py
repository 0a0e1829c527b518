"""Deletes the rooms in which nothing has happened for a long time."""

import asyncio
import contextlib
import logging
from collections.abc import Container
from datetime import UTC, datetime, timedelta

from app import times
from app.store.rows import Unavailable
from app.store.store import Store

logger = logging.getLogger(__name__)

EVERY_SECONDS = 3600.0
DEVICE_DAYS = 400
"""No browser keeps a cookie for longer, so a device that has not been seen since cannot come back."""


async def expire(store: Store, days: int, in_use: Container[str]) -> None:
    """Deletes one room to a transaction, so that no move waits long behind it."""
    moment = datetime.now(UTC) - timedelta(days=days)
    for code in await store.unchanged_since(moment):
        if code not in in_use and await store.delete(code, moment):
            logger.info("Room %s deleted: it had not changed for %d days", code, days)
    await store.devices.forget_unseen(times.wall() - max(days, DEVICE_DAYS) * 24 * 3600)


async def expire_for_ever(store: Store, days: int, in_use: Container[str]) -> None:
    while True:
        # The wait comes first, so that whoever restores an old backup has time to change the setting.
        await asyncio.sleep(EVERY_SECONDS)
        with contextlib.suppress(Unavailable):
            await expire(store, days, in_use)

"""The refusals for a room that is not to be had."""

import logging
from functools import lru_cache

from app.engine.contract import Refusal

logger = logging.getLogger(__name__)


def unknown_room() -> Refusal:
    return Refusal("unknown_room", "There is no room with that code. Check it with your host.")


def unreadable_room(code: str, error: Exception) -> Refusal:
    _log_once(code, f"{type(error).__name__}: {error}")
    return Refusal("unreadable_room", "This server cannot read that room. Its log says why.")


@lru_cache(maxsize=1024)
def _log_once(code: str, cause: str) -> None:
    logger.error("Room %s cannot be read: %s", code, cause)

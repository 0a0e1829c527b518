"""These refusals say that a room does not exist, or cannot be read."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from app.engine.contract import Refusal
from app.phrases import t

logger = logging.getLogger(__name__)


def unknown_room() -> Refusal:
    return Refusal("unknown_room", t("There is no room with that code. Check it with your host."))


def deleted_room() -> Refusal:
    return Refusal("unknown_room", t("This room has been deleted."))


def unreadable_room(code: str, error: Exception, seq: int | None = None) -> Refusal:
    place = "" if seq is None else f"change {seq} in its log: "
    _log_once(code, f"{place}{type(error).__name__}: {error}")
    # Translators: The log is the server's own, and not a game's.
    return Refusal("unreadable_room", t("This server cannot read that room. Its log says why."))


@contextmanager
def reading(code: str, seq: int | None = None) -> Iterator[None]:
    """Turns any failure to make sense of a room's stored rows into `unreadable_room`."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise unreadable_room(code, error, seq) from None


@lru_cache(maxsize=1024)
def _log_once(code: str, cause: str) -> None:
    logger.error("Room %s cannot be read: %s", code, cause)

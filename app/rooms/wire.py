"""What HTTP and the socket have in common: reading a client's JSON, and wording a refusal."""

import logging
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from app.engine.contract import Json, Malformed, Refusal
from app.rooms.rates import NotNow
from app.store.rows import Unavailable

logger = logging.getLogger(__name__)

T = TypeVar("T")

MAX_BYTES = 16 * 1024
MAX_DEPTH = 32
MAX_SEQ = 2**31 - 1

TOO_LARGE = ("too_large", f"A message can be at most {MAX_BYTES // 1024} KB.")
_TOO_DEEP = ("bad_json", f"JSON can be nested at most {MAX_DEPTH} deep.")

Seq = Annotated[int, Meta(ge=0, le=MAX_SEQ)]


class ActionRequest(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    action: Json
    seen: Seq | None = None

    def __post_init__(self) -> None:
        if not self.id.isprintable():
            raise ValueError("`id` cannot hold control characters")


def _is_too_deep(value: Any) -> bool:
    """What can only just be read would overflow the stack wherever it is next compared or written."""
    level = [value]
    for _ in range(MAX_DEPTH):
        groups = [each.values() if isinstance(each, dict) else each for each in level]
        level = [inner for group in groups for inner in group if isinstance(inner, dict | list)]
        if not level:
            return False
    return True


def read_json(sent: bytes) -> Json:
    if len(sent) > MAX_BYTES:
        raise Malformed(*TOO_LARGE)
    try:
        value = msgspec.json.decode(sent)
    except RecursionError:
        raise Malformed(*_TOO_DEEP) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Malformed("bad_json", f"That is not JSON that can be read: {error!s:.200}.") from None
    if not isinstance(value, dict):
        raise Malformed("bad_request", "Send a JSON object.")
    if sent.count(b"{") + sent.count(b"[") >= MAX_DEPTH and _is_too_deep(value):
        raise Malformed(*_TOO_DEEP)
    return value


def shaped(value: Json, shape: type[T]) -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise Malformed("bad_request", f"That is not well formed: {error!s:.200}.") from None


def refusal_for(error: Exception) -> Refusal:
    """Even a fault of our own is answered, or the client would wait for ever or send the same again."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, Unavailable):
        return NotNow(
            "unavailable",
            "The server cannot use its database just now. Send the same thing again shortly.",
            1,
        )
    logger.error("A request failed", exc_info=error)
    return Refusal("server_error", "The server failed to do that. Its log says why.")


def error_of(refusal: Refusal) -> Json:
    wait = {"retry_after": refusal.seconds} if isinstance(refusal, NotNow) else {}
    return {"code": refusal.code, "message": refusal.message, **wait}

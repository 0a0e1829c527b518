"""What HTTP and the socket have in common: reading a client's JSON, and wording a refusal."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from app.engine.contract import Json, Malformed, Refusal

T = TypeVar("T")

MAX_BYTES = 16 * 1024
MAX_SEQ = 2**31 - 1

TOO_LARGE = ("too_large", f"A message can be at most {MAX_BYTES // 1024} KB.")
UNAVAILABLE = (
    "unavailable",
    "The server cannot reach its database just now. Send the same thing again shortly.",
)


class ActionRequest(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    action: Json
    seen: Annotated[int, Meta(ge=0, le=MAX_SEQ)] | None = None

    def __post_init__(self) -> None:
        if not self.id.isprintable():
            raise ValueError("`id` cannot hold control characters")


def read_json(sent: bytes) -> Json:
    if len(sent) > MAX_BYTES:
        raise Malformed(*TOO_LARGE)
    try:
        value = msgspec.json.decode(sent)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else f"{error!s:.200}"
        raise Malformed("bad_json", f"That is not JSON that can be read: {cause}.") from None
    if not isinstance(value, dict):
        raise Malformed("bad_request", "Send a JSON object.")
    return value


def shaped(value: Json, shape: type[T]) -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise Malformed("bad_request", f"That is not well formed: {error!s:.200}.") from None


def error_of(refusal: Refusal) -> Json:
    return {"code": refusal.code, "message": refusal.message}

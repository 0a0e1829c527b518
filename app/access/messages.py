"""HTTP and the socket both read a client's JSON and word their refusals with these functions."""

import logging
from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

import msgspec
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator
from typing_extensions import TypeAliasType

from app.engine.contract import Json, Malformed, Refusal
from app.limits.rates import RetryLater
from app.phrases import t
from app.store.rows import Unavailable
from app.translations.language import Language

logger = logging.getLogger(__name__)

T = TypeVar("T")

MAX_BYTES = 16 * 1024
MAX_DEPTH = 32
MAX_SEQ = 2**31 - 1

TOO_LARGE = ("too_large", t("A message can be at most {size} KB.", size=MAX_BYTES // 1024))
_TOO_DEEP = ("bad_json", t("JSON can be nested at most {levels} deep.", levels=MAX_DEPTH))

Seq = Annotated[int, Field(ge=0, le=MAX_SEQ)]
Action = TypeAliasType("Action", Json)
"""It has a name in /openapi.json, so that a generated client can send back one of a snapshot's `legal`."""


class RequestModel(BaseModel):
    """Every request's body extends this, so that no value is converted: `"1"` is not a number."""

    model_config = ConfigDict(strict=True)


class ActionRequest(RequestModel):
    id: str = Field(min_length=1, max_length=64, description="The client picks a new one for each action.")
    action: Action
    seen: Seq | None = Field(None, description="It is refused if the seat has acted since this `seq`.")

    @field_validator("id")
    @classmethod
    def _require_printable(cls, value: str) -> str:
        if not value.isprintable():
            raise ValueError("It cannot hold control characters")
        return value


def _is_too_deep(value: Any) -> bool:
    """A value that can only just be read would overflow the stack when it is next compared or written."""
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
        raise Malformed(
            "bad_json", t("That is not JSON that can be read: {detail}.", detail=f"{error!s:.200}")
        ) from None
    if not isinstance(value, dict):
        raise Malformed("bad_request", t("Send a JSON object."))
    if sent.count(b"{") + sent.count(b"[") >= MAX_DEPTH and _is_too_deep(value):
        raise Malformed(*_TOO_DEEP)
    return value


def shaped(value: Json, shape: type[T]) -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise not_well_formed((), f"{error!s:.200}") from None


def read_action(message: Json) -> ActionRequest:
    """Check a socket's `action` message, as FastAPI checks the same keys in a request's body."""
    try:
        return ActionRequest.model_validate(message)
    except ValidationError as error:
        first = error.errors()[0]
        raise not_well_formed(first["loc"], first["msg"]) from None


def not_well_formed(location: Sequence[int | str], reason: str) -> Malformed:
    """Word a validator's error. The location is cut short, since it may be a key that was sent."""
    key, detail = ".".join(map(str, location))[:200], reason.removeprefix("Value error, ")
    if not location:
        # Translators: This is for programmers. {detail} is in English.
        return Malformed("bad_request", t("That is not well formed: {detail}.", detail=detail))
    # Translators: This is for programmers. {key} and {detail} are in English.
    return Malformed("bad_request", t("`{key}` is not well formed: {detail}.", key=key, detail=detail))


def refusal_for(error: Exception) -> Refusal:
    """Even a fault of our own is answered, or the client would wait for ever or send the same again."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, Unavailable):
        return RetryLater(
            "unavailable",
            t("The server cannot use its database just now. Send the same thing again shortly."),
            1,
        )
    logger.error("A request failed", exc_info=error)
    # Translators: The log is the server's own, and not a game's.
    return Refusal("server_error", t("The server failed to do that. Its log says why."))


def error_of(refusal: Refusal, language: Language) -> Json:
    wait = {"retry_after": refusal.seconds} if isinstance(refusal, RetryLater) else {}
    return {"code": refusal.code, "message": language.translate(refusal.phrase), **wait}

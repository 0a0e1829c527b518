"""Reads the standing answers that a player has sent."""

from typing import TypeVar

import msgspec

from app.engine.contract import Json, Malformed
from app.phrases import t

S = TypeVar("S", bound=msgspec.Struct)


def read_as(kind: type[S], sent: Json) -> S:
    try:
        return msgspec.convert(sent, kind)
    except msgspec.ValidationError as error:
        raise Malformed(
            "invalid_standing",
            # Translators: For programmers. "Standing answers" are what a player has decided ahead.
            t("Those standing answers are not well formed: {error}.", error=str(error)[:200]),
        ) from None
    except ValueError:
        # msgspec cannot even describe half a surrogate pair, or a number of thousands of digits.
        raise Malformed("invalid_standing", t("Those standing answers are not well formed.")) from None

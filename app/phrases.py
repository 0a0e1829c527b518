"""Marks the text that players read. It is English until an answer is sent in another language."""

import re
from collections.abc import Callable, Mapping
from types import MappingProxyType

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Phrase(str):
    """A phrase is English text that remembers how it was made, so that it can be translated later.

    `Phrase(text)` is for text that is marked elsewhere and has lost its mark, such as a name in `Game.data`.
    """

    message: str | None = None
    plural: str | None = None
    context: str | None = None
    values: Mapping[str, object] = MappingProxyType({})


def fill(message: str, values: Mapping[str, object], show: Callable[[object], str] = str) -> str:
    return PLACEHOLDER.sub(lambda found: show(values[found[1]]), message)


def t(message: str, /, **values: object) -> Phrase:
    """Marks a whole sentence, with `{name}` for each value. A value that is a phrase is translated too."""
    phrase = Phrase(fill(message, values))
    phrase.message, phrase.values = message, values
    return phrase


def tn(one: str, other: str, count: int, /, **values: object) -> Phrase:
    """Marks a sentence that depends on a number, which is `{count}` in it."""
    values["count"] = count
    phrase = Phrase(fill(one if count == 1 else other, values))
    phrase.message, phrase.plural, phrase.values = one, other, values
    return phrase


def tc(context: str, message: str, /, **values: object) -> Phrase:
    """Marks words that mean something else in another context, and so need a translation of their own."""
    phrase = Phrase(fill(message, values))
    phrase.message, phrase.context, phrase.values = message, context, values
    return phrase

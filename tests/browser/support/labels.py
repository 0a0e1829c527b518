"""Finds a control by its English words, whatever language the page is in."""

import re
from functools import cache

from app.phrases import PLACEHOLDER
from app.translations.catalogue import forms


def _pattern(wording):
    return ".*".join(re.escape(part).replace("/", r"\/") for part in PLACEHOLDER.split(wording)[::2])


@cache
def _wordings(language):
    return [
        (english, translated)
        for message in language.catalogue
        if message.id
        for english in forms(message.id)
        for translated in forms(message.string)
    ]


def _either(language, words):
    """Words that start no phrase, such as a name, stay as they are."""
    whole = [translated for english, translated in _wordings(language) if english == words]
    begun = [translated for english, translated in _wordings(language) if english.startswith(words)]
    return "|".join(map(_pattern, whole or begun or [words]))


def label(language, *parts, exact=False):
    """Matches text that holds each of these phrases, or with `exact` is the one."""
    if exact:
        return re.compile(f"^(?:{_either(language, *parts)})$")
    return re.compile("".join(f"(?=.*(?:{_either(language, part)}))" for part in parts))


def starting_with(language, *choices):
    """Matches a button whose label is any of these, or goes on from one, as "Buy for" does."""
    begun = [
        translated
        for english, translated in _wordings(language)
        if any(re.match(rf"{re.escape(words)}($| {{)", english) for words in choices)
    ]
    return re.compile(f"^[\u2068]*(?:{'|'.join(map(_pattern, begun or choices))})")

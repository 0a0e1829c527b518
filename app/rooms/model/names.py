"""Cleans and compares names and chat, which stay as typed but for stray spaces and direction marks."""

import unicodedata
from collections.abc import Callable, Collection
from functools import lru_cache

import regex
from confusable_homoglyphs.confusables import is_confusable

from app.engine.contract import Malformed
from app.phrases import t

MAX_LENGTH = 24
MOST_PARTS = 4
"""Unicode takes one character apart into at most this many."""

# They reorder the text around a name. Other format characters stay: Indic scripts and emoji need joiners.
_DIRECTION_MARKS = dict.fromkeys([0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# The last five count as letters or symbols, but are blanks: of Braille, an object, music and hieroglyphs.
_UNSEEN = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Z}\u2800\ufffc\U0001d159\U00013441\U00013442]"
)
# An accent with no letter under it is as good as nothing.
_ONLY_MARKS = regex.compile(r"\p{M}*")


def clean_line(typed: str, *, longest: int, code: str, if_long: str, if_control: str, if_blank: str) -> str:
    text = " ".join(typed.translate(_DIRECTION_MARKS).split())
    # Normalising takes time by the square of the length, and could not make a longer one short enough.
    if len(text) > longest * MOST_PARTS or len(text := unicodedata.normalize("NFC", text)) > longest:
        raise Malformed(code, if_long)
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise Malformed(code, if_control)
    if _ONLY_MARKS.fullmatch(_seen(text)):
        raise Malformed(code, if_blank)
    return text


def clean_name(typed: str) -> str:
    return clean_line(
        typed,
        longest=MAX_LENGTH,
        code="invalid_name",
        if_long=t("A name can have at most {most} characters.", most=MAX_LENGTH),
        if_control=t("A name cannot hold control characters."),
        if_blank=t("Type a name, so that the others know who you are."),
    )


def _seen(text: str) -> str:
    return unicodedata.normalize("NFKD", _UNSEEN.sub("", unicodedata.normalize("NFKD", text)))


def _twins(text: str) -> list[str]:
    found = is_confusable(text, greedy=True) if len(text) == 1 else None
    return [twin["c"].translate(_DIRECTION_MARKS) for twin in found[0]["homoglyphs"]] if found else []


@lru_cache(maxsize=4096)
def _prototype(character: str) -> str:
    """The library lists look-alikes both ways. A prototype has all of its own, and each of them only it."""
    twins = _twins(character)
    if len(twins) != 1 or (len(_twins(twins[0])) == 1 and character < twins[0]):
        return character
    # Unicode takes m for rn, but Amie and Arnie can tell their names apart.
    return "m" if twins[0] == "rn" else twins[0]


def _skeleton(text: str) -> str:
    """Gives the same text for two that look the same, as in Unicode's Technical Standard 39."""
    return unicodedata.normalize("NFD", "".join(map(_prototype, text)))


def likeness(name: str) -> str:
    """Gives the same text for two names that differ only in case, width, spacing or what cannot be seen."""
    return _seen(_seen(name).casefold())


def read_the_same(one: str, other: str) -> bool:
    """Case is tried both ways, since I looks like l, and i does not."""
    return any(_skeleton(form(one)) == _skeleton(form(other)) for form in (_seen, likeness))


def one_of(allowed: Collection[str], typed: str, code: str, sentence: Callable[[str], str]) -> str:
    """Gives the allowed word that was typed, in any letter case, or refuses it with their list."""
    if (word := typed.strip().lower()) not in allowed:
        raise Malformed(code, sentence(", ".join(allowed)))
    return word

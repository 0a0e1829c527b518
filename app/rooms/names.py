"""What people type. Names and chat are kept as typed, but for stray spaces and what could garble a line."""

import unicodedata
from collections.abc import Collection

from app.engine.contract import Malformed

MAX_LENGTH = 24

# They reorder the text around a name. Other format characters stay: Indic scripts and emoji need joiners.
_DIRECTION_MARKS = dict.fromkeys([0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# Hangul fillers and the empty Braille cell count as letters or symbols, but print nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def clean_line(typed: str, *, noun: str, longest: int, code: str, if_blank: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", typed).translate(_DIRECTION_MARKS).split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise Malformed(code, f"A {noun} cannot hold control characters.")
    # An accent with no letter under it is as good as nothing.
    if all(unicodedata.category(character).startswith("M") for character in likeness(text)):
        raise Malformed(code, if_blank)
    if len(text) > longest:
        raise Malformed(code, f"A {noun} can have at most {longest} characters.")
    return text


def clean_name(typed: str) -> str:
    if_blank = "Type a name, so that the others know who you are."
    return clean_line(typed, noun="name", longest=MAX_LENGTH, code="invalid_name", if_blank=if_blank)


def likeness(name: str) -> str:
    """Equal for two names that people would take for the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if c not in _BLANKS and unicodedata.category(c) not in ("Cf", "Zs"))


def one_of(allowed: Collection[str], typed: str, code: str, subject: str) -> str:
    """In any letter case."""
    if (word := typed.strip().lower()) not in allowed:
        raise Malformed(code, f"{subject} is one of: {', '.join(allowed)}.")
    return word

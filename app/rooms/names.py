"""Names and chat: any script, kept as typed but for stray spaces and what could garble a line."""

import unicodedata

from app.engine.contract import Malformed

MAX_LENGTH = 24

# They reorder the text around a name. Other format characters stay: Indic scripts and emoji need joiners.
_DIRECTION_MARKS = dict.fromkeys([0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# Hangul fillers and the empty Braille cell count as letters or symbols, but print nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).translate(_DIRECTION_MARKS).split())


def has_controls(text: str) -> bool:
    return any(unicodedata.category(character) in ("Cc", "Cs") for character in text)


def is_blank(text: str) -> bool:
    return all(unicodedata.category(character).startswith("M") for character in likeness(text))


def clean_name(typed: str) -> str:
    name = tidy(typed)
    if has_controls(name):
        raise Malformed("invalid_name", "A name cannot hold control characters.")
    if is_blank(name):
        raise Malformed("invalid_name", "Type a name, so that the others know who you are.")
    if len(name) > MAX_LENGTH:
        raise Malformed("invalid_name", f"A name can have at most {MAX_LENGTH} characters.")
    return name


def likeness(name: str) -> str:
    """Equal for two names that people would take for the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if c not in _BLANKS and unicodedata.category(c) not in ("Cf", "Zs"))

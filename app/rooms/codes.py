"""Room codes, which people read off a TV and type on a phone."""

import secrets
import unicodedata

# No character that looks like another (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowel to spell with.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code as it is stored, from any letter case and spacing; None if it cannot be one."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None

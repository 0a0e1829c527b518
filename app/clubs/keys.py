"""Makes and reads the key in a club's link, which may have to be typed on a TV."""

import re
import secrets
import unicodedata

from app.rooms.model.codes import ALPHABET, LONGEST_READ

LENGTH = 16
"""That is 66 bits."""

_LETTERS = ALPHABET.lower()
# Then the end, or the rest of the sentence that the link came in.
_KEY = re.compile(rf"(?:[\W_]*[{_LETTERS}]){{{LENGTH}}}(?![a-z0-9])")


def new_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(LENGTH))


def read_key(typed: str) -> str | None:
    found = _KEY.match(unicodedata.normalize("NFKC", typed[:LONGEST_READ]).lower())
    return "".join(filter(str.isalnum, found[0])) if found else None

"""Makes and reads room codes, which people read off a TV and type on a phone."""

import re
import secrets
import unicodedata

# No character that looks like another (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowel to spell with.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 6
LONGEST_READ = 100

# Then the end, or the rest of the sentence that the code came in.
_CODE = re.compile(rf"(?:[\W_]*[{ALPHABET}]){{{LENGTH}}}(?![A-Z0-9])")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """Gives the code as it is stored, from any letter case and spacing, or None if it cannot be one."""
    found = _CODE.match(unicodedata.normalize("NFKC", typed[:LONGEST_READ]).upper())
    return "".join(filter(str.isalnum, found[0])) if found else None

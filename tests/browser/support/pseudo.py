"""A pseudo-language, in which any plain Latin word is one that was never translated."""

import re
import string

from babel import Locale
from babel.messages.pofile import write_po

from app.paths import LOCALES
from app.translations.catalogue import forms, read_whole

CODE = "el"
"""Greek's, so that the words that `Intl` adds to lists and times are not in Latin letters either."""

_GROWTH = 0.4
_ACCENTED = "áƀçďéƒğĥíĵķĺṁñóṗɋŕšţúṽŵẋýž"
_SWAPS = str.maketrans(string.ascii_letters, _ACCENTED + _ACCENTED.upper())
_MARK = re.compile(r"(\{\w+\}|%\(\w+\)s|</?b>)")


def _stretched(text):
    """Doubles letters all along it, so that each word grows, and not only the line."""
    written, owed = "", 0.5
    for character in text:
        owed += _GROWTH
        again = int(owed) if character.isalpha() else 0
        written += character * (1 + again)
        owed -= again
    return written


def disguised(phrase):
    parts = enumerate(_MARK.split(phrase))
    return "".join(part if place % 2 else _stretched(part).translate(_SWAPS) for place, part in parts)


def write_catalogue(folder):
    catalogue = read_whole(LOCALES / "karavan.pot", Locale(CODE))
    for message in catalogue:
        if message.id:
            wordings = tuple(map(disguised, forms(message.id)))
            message.string = wordings if message.pluralizable else wordings[0]
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, catalogue)

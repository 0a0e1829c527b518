"""Reads a language's PO file. It is read as it is, so that a host needs no step to compile it."""

import codecs
import io
import logging
import re
from collections.abc import Sequence
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

logger = logging.getLogger(__name__)

_CODE = re.compile(r"[a-z]{2,3}([_-][A-Za-z0-9]{2,8})*")
_MARKS = re.compile(r"\{\w*\}?|\}|%\(\w+\)s|</?b>")


def forms(text: str | Sequence[str] | None) -> Sequence[str]:
    """Lists a message's plural forms, or the one form that it has."""
    return [text or ""] if text is None or isinstance(text, str) else text


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def has_same_placeholders(message: Message) -> bool:
    """Bold tags count too. Some plural forms may leave out `{count}`, since "a tile" needs no number."""
    optional = {"{count}"} if message.pluralizable else set()
    wanted = set(_MARKS.findall(forms(message.id)[-1]))
    given = [set(_MARKS.findall(form)) for form in forms(message.string)]
    return wanted <= set().union(*given) and all(each - optional == wanted - optional for each in given)


def locale_of(file: Path) -> Locale:
    if not _CODE.fullmatch(file.stem):
        raise ValueError("its name should be a language's code, as in hi.po or pt_BR.po")
    return Locale.parse(file.stem.replace("-", "_"))


def read_whole(file: Path, locale: Locale | None = None) -> Catalog:
    """Raises at a line that it cannot read. The locale gives the plural forms, unless the header does."""
    # Notepad may have put a byte order mark first.
    source = io.BytesIO(file.read_bytes().removeprefix(codecs.BOM_UTF8))
    catalogue = read_po(source, locale, ignore_obsolete=True, abort_invalid=True)
    # A blank `Language` header clears it, and Babel then leaves `Plural-Forms` out of what it writes.
    catalogue.locale = catalogue.locale or locale
    return catalogue


def read_usable(file: Path) -> Catalog:
    """Leaves out what is untranslated or could not be filled in, which then falls back to English."""
    catalogue = read_whole(file, locale_of(file))
    for message in [message for message in catalogue if message.id]:
        if is_translated(message):
            if has_same_placeholders(message):
                continue
            logger.warning("%s has other placeholders than the English in %r", file.name, message.id)
        catalogue.delete(forms(message.id)[0], message.context)
    return catalogue

"""A language translates the server's phrases, and gives the browser its own."""

import gettext
import io
import re
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo

from app.phrases import Phrase, fill
from app.translations.catalogue import forms, locale_of, read_usable

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"
_CONTEXT_SEPARATOR = "\x04"


class Language:
    def __init__(self, code: str, file: Path | None = None) -> None:
        """Raises if the file cannot be used. English has none, since it is what the source is written in."""
        self.locale = locale = locale_of(file) if file else Locale.parse(code)
        self.code, self.file, self.direction = code, file, locale.text_direction
        self.name = locale.get_display_name() or code
        """This is the language's name in its own script."""
        self.catalogue = read_usable(file) if file else Catalog(locale)
        self._plural_forms = _plural_forms(locale, self.catalogue)
        self.translations = _compiled(self.catalogue)

    def translate(self, text: str) -> str:
        """Gives a `Phrase` in this language, and any other text as it is. The result is a plain `str`."""
        if not (self.file and text and isinstance(text, Phrase)):
            return str(text)
        message, count = text.message or str(text), text.values.get("count")
        if text.plural and isinstance(count, int):
            wording = self.translations.ngettext(message, text.plural, count)
        elif text.context:
            wording = self.translations.pgettext(text.context, message)
        else:
            wording = self.translations.gettext(message)
        try:
            return fill(wording, text.values, self.embed) if text.values else wording
        except KeyError:
            # A plural is looked up by its singular, so an old file's may name a value that is gone.
            return str(text)

    def embed(self, value: object) -> str:
        """Words a value for a sentence, isolated where it could change the order of the words around it."""
        if not (value and isinstance(value, str)):
            return str(value)
        text = self.translate(value)
        is_mixed = self.direction == "rtl" or _RIGHT_TO_LEFT.search(text)
        return f"{_FIRST_STRONG_ISOLATE}{text}{_POP_ISOLATE}" if is_mixed else text

    def phrases_under(self, folder: str) -> dict[str, str | dict[str, str]]:
        """Gives the translations that the files under this folder use, as the browser looks them up."""
        return {
            _key(message): self._by_category(message) if message.pluralizable else str(message.string)
            for message in self.catalogue
            if _may_be_used_under(folder, message)
        }

    def _by_category(self, message: Message) -> dict[str, str]:
        return {category: forms(message.string)[form] for category, form in self._plural_forms.items()}


def _compiled(catalogue: Catalog) -> gettext.GNUTranslations:
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _plural_forms(locale: Locale, catalogue: Catalog) -> dict[str, int]:
    """Says which of gettext's numbered forms each of `Intl.PluralRules`' categories takes."""
    form_of = gettext.c2py(catalogue.plural_expr)
    # Downwards, so that 1 decides for a category which also has 0.
    by_category = {locale.plural_form(number): form_of(number) for number in (0, *range(200, 0, -1))}
    if max(by_category.values()) >= catalogue.num_plurals:
        raise ValueError("its Plural-Forms picks more forms than nplurals allows")
    return by_category


def _may_be_used_under(folder: str, message: Message) -> bool:
    """Some tools strip the lines that say where a phrase is used. It could then be anywhere."""
    files = [file for file, _ in message.locations] or [f"{folder}/"]
    return bool(message.id) and any(file.startswith(f"{folder}/") for file in files)


def _key(message: Message) -> str:
    english = forms(message.id)[0]
    return f"{message.context}{_CONTEXT_SEPARATOR}{english}" if message.context else english

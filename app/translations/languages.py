"""Lists a server's languages, and chooses one for a request."""

import logging
from functools import cached_property
from pathlib import Path

from babel import negotiate_locale
from werkzeug.http import parse_accept_header

from app.paths import LOCALES
from app.translations.language import Language

logger = logging.getLogger(__name__)

ENGLISH = Language("en")
_LONGEST_READ = 200


class Languages:
    def __init__(self, folder: Path = LOCALES) -> None:
        self._folder = folder

    @cached_property
    def by_code(self) -> dict[str, Language]:
        """Reads the files when it is first asked, and leaves out any that cannot be used."""
        found = {ENGLISH.code: ENGLISH}
        for file in sorted(self._folder.glob("*.po")):
            code = file.stem.replace("_", "-")
            try:
                if code.lower() in found:
                    raise ValueError("the server has that language already")
                found[code.lower()] = Language(code, file)
            # Babel raises errors of many kinds at a damaged file.
            except Exception as error:
                logger.error("%s is left out of the languages: %s: %s", file, type(error).__name__, error)
        return found

    def named(self, *wishes: str | None) -> Language | None:
        """Finds the first that there is of these codes. `hi-IN` finds `hi`, and `pt` finds `pt-BR`."""
        codes = [wish[:_LONGEST_READ].strip().lower().replace("_", "-") for wish in wishes if wish]
        regional = {code.partition("-")[0]: code for code in self.by_code}
        return self.by_code.get(negotiate_locale(codes, self.by_code, sep="-", aliases=regional) or "")

    def choose(self, *wishes: str | None, accepted: str = "") -> Language:
        """Takes the first wish that can be met, or else goes by an `Accept-Language` header."""
        if len(accepted) > _LONGEST_READ:
            # At a comma, since half an entry could lose its `q=0`.
            accepted = accepted[:_LONGEST_READ].rpartition(",")[0]
        liked = [code for code, quality in parse_accept_header(accepted) if quality]
        return self.named(*wishes, *liked) or ENGLISH


LANGUAGES = Languages()

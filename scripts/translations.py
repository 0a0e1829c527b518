"""Collects the marked phrases into karavan.pot, and brings each language's file up to date with it."""

import io
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, write_po

from app.paths import LOCALES
from app.translations.catalogue import forms, is_translated, locale_of, read_whole
from scripts.find_phrases import ROOT, find_phrases

TEMPLATE = LOCALES / "karavan.pot"

_NO_DATE = datetime(2026, 1, 1, tzinfo=UTC)
"""A fixed date, so that the files change only when a phrase does."""


def extract(root: Path = ROOT) -> Catalog:
    header = "# Karavan's phrases, as collected by scripts/update-translations.\n#"
    template = Catalog(
        project="Karavan", version="1", header_comment=header, creation_date=_NO_DATE, fuzzy=False
    )
    for found in find_phrases(root):
        # With no line number, so that moving code changes no language's file.
        place: Any = (found.file, None)
        template.add(found.message, None, [place], auto_comments=found.notes, context=found.context)
    return template


def as_file(catalogue: Catalog) -> bytes:
    for message in catalogue:
        # Babel takes "10% interest" for a format, and an editor would then refuse its translation.
        if "%(" not in forms(message.id)[-1]:
            message.flags.discard("python-format")
    written = io.BytesIO()
    write_po(written, catalogue, width=0, ignore_obsolete=True)
    return written.getvalue()


def outline(catalogue: Catalog) -> set[tuple[object, ...]]:
    """Gives what a file takes from the source, however an editor has ordered it or wrapped its lines."""
    return {
        (
            message.context,
            *forms(message.id),
            frozenset(file for file, _ in message.locations),
            "".join("".join(message.auto_comments).split()),
        )
        for message in catalogue
        if message.id
    }


def updated(file: Path, template: Catalog) -> Catalog:
    catalogue = read_whole(file, locale_of(file))
    catalogue.update(template, no_fuzzy_matching=True, keep_user_comments=True)
    return catalogue


def is_up_to_date(file: Path, template: Catalog) -> bool:
    """A language's file that is only a copy of the template has yet to be given its plural forms."""
    if file.suffix == ".pot":
        return file.exists() and outline(read_whole(file)) == outline(template)
    is_current = outline(read_whole(file, locale_of(file))) == outline(template)
    return is_current and b"Plural-Forms: nplurals=" in file.read_bytes()


def _update(file: Path, template: Catalog) -> None:
    catalogue = updated(file, template)
    if not is_up_to_date(file, template):
        file.write_bytes(as_file(catalogue))
    missing = sum(not is_translated(message) for message in catalogue if message.id)
    print(f"{file.name}: {missing} of {len(catalogue)} phrases are missing")


def main(root: Path = ROOT, folder: Path = LOCALES) -> None:
    template, template_file = extract(root), folder / TEMPLATE.name
    if not is_up_to_date(template_file, template):
        template_file.write_bytes(as_file(template))
    for file in sorted(folder.glob("*.po")):
        try:
            _update(file, template)
        except (PoFileError, UnknownLocaleError, ValueError, LookupError) as error:
            sys.exit(f"{file.name} cannot be read, and is left as it is: {error}")


if __name__ == "__main__":
    main()

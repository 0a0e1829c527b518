"""Finds the files that are not Python: inside the package once installed, and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_HOME = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent

STATIC = _HOME / "static"
MIGRATIONS = _HOME / "migrations"
TEMPLATES = _PACKAGE / "templates"
LOCALES = _PACKAGE / "translations" / "locales"

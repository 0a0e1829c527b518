"""A `.env` file, however an editor or a shell has saved it."""

import codecs
import io
from pathlib import Path

from dotenv.parser import parse_stream


def _text(saved: bytes) -> str:
    # Windows PowerShell's `>` writes UTF-16, and Notepad a byte order mark or the system's code page.
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return saved.decode("utf-16", errors="replace")
    if b"\0" in saved[:2]:
        return saved.decode("utf-16-le" if saved[0] else "utf-16-be", errors="replace")
    try:
        return saved.decode("utf-8-sig")
    except UnicodeError:
        return saved.decode("cp1252", errors="replace")


def read_env_file(file: Path, prefix: str) -> dict[str, str]:
    """The names that start with `prefix`, in capitals. Other lines may be another program's."""
    values = {}
    for line in parse_stream(io.StringIO(_text(file.read_bytes()), newline=None)):
        if line.key and line.key.upper().startswith(prefix) and line.value is not None:
            values[line.key.upper()] = line.value
        elif (line.error or line.key) and prefix in (line.key or line.original.string).upper():
            blank_lines = line.original.string.removesuffix(line.original.string.lstrip()).count("\n")
            raise ValueError(f"line {line.original.line + blank_lines} should look like {prefix}NAME=value")
    return values

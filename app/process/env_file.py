"""This module reads a `.env` file, however an editor or a shell has saved it."""

import io
from pathlib import Path

import chardet
from dotenv.parser import parse_stream

# Windows PowerShell's `>` writes UTF-16, and Notepad a byte order mark or the system's code page.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def read_env_file(file: Path, prefix: str) -> dict[str, str]:
    """Gives the settings whose names start with `prefix`, in capitals. Others may be another program's."""
    encoding = chardet.detect(file.read_bytes(), include_encodings=_ENCODINGS)["encoding"]
    # Misread UTF-16 would seem to hold no settings, and the server would start without its password.
    if encoding is None or "\0" in (text := file.read_text(encoding, errors="replace")):
        raise ValueError("its encoding is unclear. Save it as UTF-8")
    values = {}
    for line in parse_stream(io.StringIO(text)):
        if line.key and line.key.upper().startswith(prefix) and line.value is not None:
            values[line.key.upper()] = line.value
        elif (line.error or line.key) and prefix in (line.key or line.original.string).upper():
            blank_lines = line.original.string.removesuffix(line.original.string.lstrip()).count("\n")
            raise ValueError(f"line {line.original.line + blank_lines} should look like {prefix}NAME=value")
    return values

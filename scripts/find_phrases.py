"""Finds the marked phrases in the templates, the Python and the JavaScript, with their notes.

Babel's own readers of the two languages lose phrases and notes when one call is among the values of another.
"""

import ast
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import tree_sitter_javascript
from babel.messages.extract import extract_from_file
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from app.paths import STATIC

ROOT = STATIC.parent
NOTE = "Translators:"

_TEXTS = {"t": 1, "tn": 2, "tc": 2}
"""Each function takes this many strings first."""
_JAVASCRIPT = Language(tree_sitter_javascript.language())
_CALLS = Query(
    _JAVASCRIPT, '(call_expression function: (identifier) @name (#any-of? @name "t" "tn" "tc")) @call'
)


class Found(NamedTuple):
    file: str
    message: str | tuple[str, ...]
    context: str | None
    notes: list[str]


class _Call(NamedTuple):
    row: int
    column: int
    name: str
    arguments: list[str | None]
    """One that is not a plain string is None."""


def _python_calls(source: str) -> Iterator[_Call]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _TEXTS:
            values = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            texts = [value if isinstance(value, str) else None for value in values]
            yield _Call(node.lineno - 1, node.col_offset, node.func.id, texts)


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _literal(node: Node) -> str | None:
    if node.type != "string":
        return None
    return "".join(
        json.loads(f'"{_text(part)}"') if part.type == "escape_sequence" else _text(part)
        for part in node.named_children
    )


def _javascript_calls(source: str) -> Iterator[_Call]:
    tree = Parser(_JAVASCRIPT).parse(source.encode())
    for call in QueryCursor(_CALLS).captures(tree.root_node).get("call", []):
        name = _text(call.children[0])
        given = [node for node in call.children[-1].named_children if node.type != "comment"]
        row, column = call.start_point
        yield _Call(row, column, name, [_literal(node) for node in given[: _TEXTS[name]]])


def _note_above(lines: list[str], row: int, comment: str) -> list[str]:
    comments: list[str] = []
    while row > 0 and (line := lines[(row := row - 1)].strip()).startswith(comment):
        comments.insert(0, line.removeprefix(comment).strip())
        if comments[0].startswith(NOTE):
            return [" ".join(comments).removeprefix(NOTE).strip()]
    return []


def _in_code(
    name: str, source: str, calls: Callable[[str], Iterator[_Call]], comment: str
) -> Iterator[Found]:
    lines, noted = source.split("\n"), set()
    for call in sorted(calls(source), key=lambda call: (call.row, call.column)):
        texts = [text for text in call.arguments[: _TEXTS[call.name]] if text]
        if len(texts) < _TEXTS[call.name]:
            raise ValueError(f"{name}:{call.row + 1}: a phrase must be one string in quotes")
        # A note is for the first phrase on the line below it.
        notes = [] if call.row in noted else _note_above(lines, call.row, comment)
        noted.add(call.row)
        message = tuple(texts) if call.name == "tn" else texts[-1]
        yield Found(name, message, texts[0] if call.name == "tc" else None, notes)


def _in_template(name: str, file: Path) -> Iterator[Found]:
    options = {"silent": "false", "trimmed": "true", "newstyle_gettext": "true"}
    for _, message, notes, context in extract_from_file(
        "jinja2.ext:babel_extract", file, comment_tags=[NOTE], options=options, strip_comment_tags=True
    ):
        yield Found(name, message, context, notes)


def find_phrases(root: Path = ROOT) -> Iterator[Found]:
    def files(pattern: str) -> list[tuple[str, Path]]:
        return sorted((file.relative_to(root).as_posix(), file) for file in root.glob(pattern))

    for name, file in files("app/templates/*.html"):
        yield from _in_template(name, file)
    for name, file in files("app/**/*.py"):
        yield from _in_code(name, file.read_text(encoding="utf-8"), _python_calls, "#")
    for name, file in files("static/**/*.js"):
        if not name.startswith("static/built/"):
            yield from _in_code(name, file.read_text(encoding="utf-8"), _javascript_calls, "//")

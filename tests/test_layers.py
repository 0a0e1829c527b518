"""Imports run one way, and only one file outside a game's own folders knows it by name."""

import ast
import sys
from pathlib import Path

import pytest

import app
from app.games import GAMES

APP = Path(app.__file__).parent
MAY_IMPORT = {
    "engine": set(),
    "bots": {"engine"},
    "store": {"paths"},
    "rooms": {"engine", "bots", "store", "addresses"},
    "realtime": {"engine", "store", "rooms"},
    "api": {"engine", "store", "rooms", "paths", "network", "addresses"},
}


def imports(folder):
    for file in (APP / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{file} has a relative import"
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    used = {name.split(".")[1] for name in imports(layer) if name.startswith("app.")}
    assert used - {layer} <= MAY_IMPORT[layer]


def test_the_engine_has_no_web_database_clock_or_chance_of_its_own():
    used = {name.split(".")[0] for name in imports("engine")}
    assert used - sys.stdlib_module_names == {"app", "msgspec"}
    assert not used & {
        "asyncio",
        "datetime",
        "os",
        "pathlib",
        "random",
        "secrets",
        "socket",
        "sqlite3",
        "time",
    }


@pytest.mark.parametrize("game", GAMES)
def test_only_the_list_of_games_names_one(game):
    files = [
        file.relative_to(APP)
        for file in APP.rglob("*.py")
        if game in file.read_text(encoding="utf-8").lower()
    ]
    assert [file for file in files if game not in file.parts] == [Path("games.py")]

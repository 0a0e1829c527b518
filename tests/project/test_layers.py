"""Imports run one way, and only one file outside a game's own folders knows it by name."""

import ast
import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import app
from app.games import GAMES

APP = Path(app.__file__).parent
BASE = {"paths", "phrases", "times", "network", "limits"}
MAY_IMPORT = {
    "paths": set(),
    "times": set(),
    "phrases": set(),
    "translations": {"paths", "phrases"},
    "network": {"phrases"},
    "engine": {"phrases"},
    "limits": {"times", "phrases", "engine"},
    "settings": {"network"},
    "process": {"network", "settings"},
    "bots": {"phrases", "engine"},
    "store": {"paths", "times", "limits"},
    "rooms": {*BASE, "engine", "bots", "store"},
    "records": {*BASE, "engine", "store", "rooms"},
    "backups": {"store", "records"},
    "devices": {*BASE, "engine", "store", "rooms"},
    "notices": {*BASE, "translations", "engine", "store", "rooms", "devices"},
    "clubs": {*BASE, "translations", "engine", "store", "rooms", "records", "notices"},
    "access": {*BASE, "translations", "engine", "store", "rooms", "devices"},
    "lessons": {"phrases", "engine", "rooms"},
    "games": {"engine", "bots", "rooms", "lessons"},
    "serving": set(),
    "realtime": {*BASE, "translations", "engine", "store", "rooms", "devices", "access", "serving"},
    "api": {
        *BASE,
        "translations",
        "engine",
        "store",
        "rooms",
        "records",
        "backups",
        "devices",
        "notices",
        "clubs",
        "access",
        "lessons",
        "realtime",
    },
    "server": {
        *BASE,
        "translations",
        "settings",
        "serving",
        "store",
        "rooms",
        "backups",
        "devices",
        "notices",
        "clubs",
        "access",
        "games",
        "realtime",
        "api",
    },
    "commands": {
        *BASE,
        "settings",
        "process",
        "engine",
        "bots",
        "store",
        "rooms",
        "records",
        "backups",
        "devices",
        "clubs",
        "games",
        "server",
    },
    "cli": {"commands"},
    "__main__": {"cli"},
    "__init__": set(),
}
# Inside these folders, a part imports only from those that are listed before it.
INNER_ORDER = {
    "app.rooms": [
        *("catalogue", "model", "sync", "changes", "room", "chat"),
        *("upkeep", "bots", "registry", "rematch", "suggestion"),
    ],
    "app.engine.karobar": [
        "content",
        "agenda",
        "state",
        "actions",
        "rules",
        "views",
        "story",
        "length",
        "over_days",
        "game",
    ],
    "app.engine.karobar.rules": ["core", "property", "finance", "deals", "turns", "flow", "legal"],
    "app.engine.karuba": [
        "content",
        "actions",
        "state",
        "rules",
        "views",
        "story",
        "length",
        "over_days",
        "game",
    ],
    "app.engine.karmaka": [
        "agenda",
        "cards",
        "state",
        "actions",
        "rules",
        "view",
        "story",
        "length",
        "over_days",
        "preview",
        "game",
    ],
    "app.bots.karobar": [
        *("model", "trading", "levels", "decisions"),
        *("advice", "drafts", "delays", "statistics"),
    ],
}
WEB = {"fastapi", "starlette", "uvicorn", "websockets", "jinja2"}
SQL = {"sqlalchemy", "alembic", "psycopg", "sqlite3"}
FILES = sorted(APP.rglob("*.py"))


def layer_of(file):
    return file.relative_to(APP).with_suffix("").parts[0]


def module_of(file):
    return ".".join(file.relative_to(APP.parent).with_suffix("").parts).removesuffix(".__init__")


def imports_in(file):
    """Those inside a function or under TYPE_CHECKING too."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.fixture(scope="module")
def imports():
    return {file: set(imports_in(file)) for file in FILES}


def packages_used(imports, layer):
    return {name.split(".")[0] for file in FILES if layer_of(file) == layer for name in imports[file]}


def test_every_layer_is_listed_after_those_that_it_may_import():
    assert MAY_IMPORT.keys() == set(map(layer_of, FILES))
    order = list(MAY_IMPORT)
    assert [layer for at, layer in enumerate(order) if not MAY_IMPORT[layer] <= set(order[:at])] == []


def test_a_layer_imports_only_those_below_it(imports):
    upward = [
        f"{module_of(file)} imports {name}"
        for file, names in imports.items()
        for name in names
        if name.startswith("app.") and name.split(".")[1] not in {layer_of(file), *MAY_IMPORT[layer_of(file)]}
    ]
    assert upward == []


@pytest.mark.parametrize("folder", INNER_ORDER)
def test_the_parts_of_a_folder_import_in_their_order(imports, folder):
    def part_of(name):
        return name.removeprefix(f"{folder}.").split(".")[0] if name.startswith(f"{folder}.") else None

    order = INNER_ORDER[folder]
    inside = {file: part for file in FILES if (part := part_of(module_of(file)))}
    assert set(inside.values()) == set(order)
    upward = [
        f"{module_of(file)} imports {name}"
        for file, part in inside.items()
        for name in imports[file]
        if part_of(name) in order[order.index(part) + 1 :]
    ]
    assert upward == []


def test_no_modules_import_each_other_in_a_ring(imports):
    modules = set(map(module_of, FILES))
    needs = {
        module_of(file): {name if name in modules else name.rpartition(".")[0] for name in names} & modules
        for file, names in imports.items()
    }
    TopologicalSorter(needs).prepare()  # Its CycleError names the ring.


@pytest.mark.parametrize(
    ("packages", "layers"),
    [(WEB, {"api", "realtime", "serving", "server"}), (SQL, {"store", "commands"})],
    ids=["web", "sql"],
)
def test_the_web_and_the_database_stay_in_their_layers(imports, packages, layers):
    assert {layer for layer in MAY_IMPORT if packages & packages_used(imports, layer)} <= layers


def test_the_engine_has_no_web_database_clock_or_chance_of_its_own(imports):
    used = packages_used(imports, "engine")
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
    named = re.compile(rf"(?<![a-z]){game}", re.IGNORECASE)
    files = [file.relative_to(APP) for file in FILES if named.search(file.read_text(encoding="utf-8"))]
    assert [file for file in files if game not in file.with_suffix("").parts] == [Path("games.py")]

"""The browser's scripts import in one direction, and a game sees the shell through one module."""

import posixpath
import re
from graphlib import TopologicalSorter

import pytest

from app.api.assets import MOVED_SCRIPTS
from app.games import GAMES
from app.paths import STATIC

SHELL_ORDER = (
    *("core", "net", "device", "ui", "text", "help", "manual", "table"),
    *("seats", "linking", "notices", "days", "introduction", "clubs", "room", "live", "pages"),
)
"""Each folder may import only from itself and those before it."""
EARLIER_PATHS = {f"shell/{name}.js" for name in ("dialogs", "dom", "furniture", "session", "table")}
FINALE = "finale/finale.js"
RESTYLE = "older/restyle.js"
"""These are all that the shell imports from outside itself: once a game has ended, and in an old browser."""

SOURCES = {
    file.relative_to(STATIC).as_posix(): file.read_text(encoding="utf-8")
    for ending in ("js", "d.ts")
    for file in STATIC.rglob(f"*.{ending}")
    if not file.is_relative_to(STATIC / "built")
}


def found(pattern):
    return {
        name: {
            posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            for path in re.findall(pattern, source, re.MULTILINE)
        }
        for name, source in SOURCES.items()
    }


LOADED = found(r'^(?:import |(?:import|export) (?!type )[\w\s{},*$]+ from )"(.+?)";')
"""Has the imports that the browser follows, which leaves out those of types."""
LOADED_LATER = found(r'^(?!\s*/?\*).*?\bimport\("(\..+?)"\)')
IMPORTED = {name: LOADED[name] | LOADED_LATER[name] for name in SOURCES}
NAMED = found(r"""["'](\.\.?/[^"']+\.js)["']""")
"""Has every path that a script names, for whatever purpose."""


def pairs(imports, folder=""):
    listed = [(name, each) for name in imports if name.startswith(folder) for each in imports[name]]
    assert listed, f"No import was found in static/{folder}"
    return listed


def test_every_import_is_found_and_leads_to_a_file():
    assert {name.split("/")[0] for name, _ in pairs(LOADED)} == {
        "shell",
        "afterwards",
        "club",
        "lesson",
        "finale",
        "older",
        *GAMES,
    }
    outside_comments = found(r"""^(?!\s*/?\*|import type).*?["'](\.\.?/[^"']+\.js)["']""")
    assert outside_comments == IMPORTED
    assert {each for _, each in pairs(NAMED) if not SOURCES.keys() & {each, f"{each[:-3]}.d.ts"}} == set()


def test_no_imports_run_in_a_circle():
    assert set(TopologicalSorter(LOADED).static_order()) == set(SOURCES)


def test_every_script_of_the_shell_has_a_place_in_the_order():
    places = {name.split("/")[1] for name in SOURCES if name.startswith("shell/")}
    assert places == {*SHELL_ORDER, "sdk.js", "types.d.ts", *map(posixpath.basename, EARLIER_PATHS)}


@pytest.mark.parametrize("folder", SHELL_ORDER)
def test_a_folder_of_the_shell_imports_only_from_those_before_it(folder):
    allowed = tuple(f"shell/{each}/" for each in SHELL_ORDER[: SHELL_ORDER.index(folder) + 1])
    scripts = [name for name in LOADED if name.startswith(f"shell/{folder}/")]
    assert scripts
    inside = [(name, each) for name in scripts for each in IMPORTED[name] - {FINALE, RESTYLE}]
    assert [(name, each) for name, each in inside if not each.startswith(allowed)] == []


def test_the_shell_and_the_pages_beside_it_know_no_game():
    leaving = [pair for pair in pairs(NAMED, "shell/") if not pair[1].startswith("shell/")]
    assert sorted(leaving) == [("shell/core/code.js", RESTYLE), ("shell/room/ending.js", FINALE)]
    assert [name for name, each in pairs(LOADED) if each in (FINALE, RESTYLE)] == []
    assert [pair for pair in pairs(NAMED, "finale/") if pair[1].split("/")[0] in (*GAMES, "club")] == []
    assert [pair for pair in pairs(NAMED, "afterwards/") if pair[1].split("/")[0] in (*GAMES, "club")] == []
    assert [
        pair for pair in pairs(NAMED, "lesson/") if pair[1].split("/")[0] not in ("shell", "lesson")
    ] == []
    assert [pair for pair in pairs(NAMED, "club/") if pair[1].split("/")[0] in GAMES] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_imports_only_its_own_files_and_the_sdk(game):
    def is_allowed(name, target):
        if target.startswith(f"{game}/story/") or target == "afterwards/sdk.js":
            return name.startswith(f"{game}/story/")
        return target.startswith(f"{game}/") or target in ("shell/sdk.js", "shell/types.js")

    assert [pair for pair in pairs(NAMED, f"{game}/") if not is_allowed(*pair)] == []


def test_our_own_scripts_use_no_earlier_path():
    assert [pair for pair in pairs(NAMED) if pair[1] in {*EARLIER_PATHS, *MOVED_SCRIPTS}] == []

"""What the manual says is what the server does, and every link, path and public name leads somewhere."""

import importlib
import json
import pkgutil
import re
import subprocess
import sys
from operator import attrgetter

import pytest

from app import api
from app.bots.contract import Observation, Sight
from app.engine.chance import HashChance, commitment, stream_key
from app.engine.contract import Action
from app.games import GAMES
from app.rooms.catalogue import GameEntry, Title
from app.rooms.model.events import ROOM_EVENTS
from app.settings import Settings
from tests.support.servers import PATIENCE, environment
from tests.support.tools import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
DOCS = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
FOLDERS = ("app", "static", "tests", "bench", "scripts", "docs", "deploy", "examples", "migrations", ".ci")


def read(page):
    return (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")


ROUTES = read("reference/routes")


def blocks(language, page):
    return re.findall(f"```{language}\n(.*?)```", read(page), re.DOTALL)


def in_source(pattern, *folders):
    files = [file for folder in folders for file in (ROOT / "app" / folder).rglob("*.py")]
    found = {name for file in files for name in re.findall(pattern, file.read_text(encoding="utf-8"))}
    assert found
    return found


def unmentioned(names, page):
    return {name for name in names if f"`{name}`" not in page}


@pytest.mark.parametrize("vector", json.loads(blocks("json", "reference/chance")[-1]))
def test_the_chance_vectors(vector):
    seed = bytes.fromhex(vector["seed"])
    key = stream_key(seed, map(bytes.fromhex, vector["entropy"]))
    chance = HashChance(key)
    assert (commitment(seed), key.hex()) == (vector["commitment"], vector["key"])
    assert [chance.draw(vector["below"], "test") for _ in vector["draws"]] == vector["draws"]
    assert "".join(HashChance(key).shuffled("abcde", "test")) == vector["shuffle"]


def test_the_first_script_plays_a_game(server):
    command, direct = (
        [sys.executable, "-c", blocks("python", "developing/writing-a-bot")[0], server.url],
        environment() | {"no_proxy": "*"},
    )
    assert b"'winners'" in subprocess.check_output(command, env=direct, timeout=PATIENCE * 3)


def test_the_routes_are_those_listed():
    modules = [importlib.import_module(each.name) for each in pkgutil.walk_packages(api.__path__, "app.api.")]
    routes = [route for module in modules if hasattr(module, "router") for route in module.router.routes]
    served = {f"{method} {route.path}" for route in routes for method in route.methods}
    row = re.compile(r"^\| `([A-Z]+ /.*?)`", re.MULTILINE)
    assert set(row.findall(ROUTES)) == served
    assert row.findall(DOCS) == row.findall(ROUTES)


def test_every_setting_snapshot_key_and_error_code_is_mentioned(client):
    settings = [f"KARAVAN_{name.upper()}" for name in Settings.model_fields]
    # A command prints its refusal's sentence, and never its code.
    served = [part.name for part in (ROOT / "app").iterdir() if part.name != "commands"]
    codes = in_source(r'(?:Refusal|Malformed|RetryLater)\(\s*"(\w+)"', *served)
    assert unmentioned([*settings, *client.open_room().snapshot(), *codes], DOCS) == set()


def test_the_rooms_own_events_are_those_listed_in_the_code_and_the_docs():
    assert in_source(r'\.tell\(\s*"(\w+)"', "rooms", "clubs") == ROOM_EVENTS
    assert unmentioned(ROOM_EVENTS, read("reference/protocol")) == set()


@pytest.mark.parametrize("game_id", GAMES)
def test_all_of_a_games_options_actions_events_keys_and_refusals_are_mentioned(game_id):
    game, actions = GAMES[game_id].game, importlib.import_module(f"app.engine.{game_id}.actions")
    kinds = [kind for kind in vars(actions).values() if isinstance(kind, type) and issubclass(kind, Action)]
    kinds = [kind for kind in kinds if not kind.__subclasses__()]
    sent = [name for kind in kinds for name in (kind.__struct_config__.tag, *kind.__struct_fields__)]
    options = [name for key, each in game.options.items() for name in (key, *(c.value for c in each.choices))]
    events = in_source(r'(?:tell\(|whisper\(\w+,|"type":)\s*"(\w+)"', f"engine/{game_id}")
    codes = game.data().get("refusals") or in_source(r'(?:Refusal\(|return)\s*"(\w+)",', f"engine/{game_id}")
    state, _ = game.start(game.max_seats, game.settle_options({}), HashChance(b"docs"))
    view = game.view(state, 0)
    page = read(f"reference/{game_id}-api").replace("?`", "`")
    assert (
        unmentioned([*options, *sent, *events, *view, *view["private"], *game.data(), *codes], page) == set()
    )
    assert f"({game_id}-api.md)" in ROUTES


def test_a_game_is_listed_with_the_keys_given(client):
    [listed] = re.findall(r"`GET /api/games` .*?`\{(.*)\}`", ROUTES)
    assert list(client.http.get("/api/games").json()[0]) == re.sub(r": \{.*?\}", "", listed).split(", ")


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r'(?:\]\(|src=")([^:)"]+)[)"]', page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_the_index_lists_every_page():
    listed = {ROOT / "docs" / link for link in re.findall(r"\]\((.*?)\)", read("README"))}
    assert listed == {page for page in PAGES if page.name != "README.md"}


def exists(path):
    """`<id>` stands for every game, and any other `<word>` for some name."""
    patterns = {re.sub(r"<\w+>", "*", path.replace("<id>", game_id)) for game_id in GAMES}
    return all(any(ROOT.glob(pattern)) for pattern in patterns)


def test_every_path_in_the_docs_exists():
    folders = "|".join(map(re.escape, FOLDERS))
    paths = set(re.findall(rf"(?<![\w/.-])(?:{folders})/[\w./<>*-]*[\w>*]", DOCS))
    assert paths
    assert {path for path in paths if not exists(path)} == set()


def test_every_file_that_the_docs_name_without_its_whole_path_exists():
    names = set(re.findall(r"`(\w[\w./<>*-]*\.(?:py|js|ts|css|svg|jpg|toml|txt|yml))`", DOCS))
    places = ("", "app/**/", "static/**/", "tests/**/")
    assert names
    assert {name for name in names if not any(exists(place + name) for place in places)} == set()


def test_every_page_that_the_source_cites_exists():
    cited = in_source(r"docs/[\w/-]+\.md", ".")
    assert {page for page in cited if not exists(page)} == set()


def public_names(language):
    """Lists (module, name) for all in one of the public interface's tables."""
    section = read("reference/public-interface").partition(f"## {language}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(.*?)` \| (.*?) \|", section, re.MULTILINE)
    assert rows
    return [(module, name) for module, names in rows for name in re.findall("`(.*?)`", names)]


@pytest.mark.parametrize(("module", "name"), public_names("Python"))
def test_a_public_python_name_can_be_imported(module, name):
    assert attrgetter(name)(importlib.import_module(module)) is not None


@pytest.mark.parametrize(("file", "name"), public_names("JavaScript"))
def test_a_public_javascript_name_is_exported(file, name):
    declared = rf"(?:export (?:class|function|const|interface)|@typedef \{{.*\}}) {name}\b"
    reexported = rf"export \{{[^}}]*\b{name}\s*[,}}]"
    assert re.search(f"{declared}|{reexported}", (ROOT / file).read_text(encoding="utf-8"))


def test_the_earlier_names_are_the_same_classes():
    assert (Sight, Title) == (Observation, GameEntry)

"""What the API pages say is what the server does, and every link leads somewhere."""

import importlib
import json
import pkgutil
import re
import subprocess
import sys

import pytest

from app import api
from app.engine.chance import HashChance, commitment, stream_key
from app.engine.contract import Action
from app.games import GAMES
from app.rooms.events import ROOM_EVENTS
from app.settings import Settings
from tests.support.servers import PATIENCE, environment
from tests.support.tools import ROOT

API = (ROOT / "docs/api.md").read_text(encoding="utf-8")
DOCS = "\n".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", API, re.DOTALL)


def in_source(pattern, *folders):
    files = [file for folder in folders for file in (ROOT / "app" / folder).glob("*.py")]
    found = {name for file in files for name in re.findall(pattern, file.read_text(encoding="utf-8"))}
    assert found
    return found


def unmentioned(names, page):
    return {name for name in names if f"`{name}`" not in page}


@pytest.mark.parametrize("vector", json.loads(blocks("json")[-1]))
def test_the_chance_vectors(vector):
    seed = bytes.fromhex(vector["seed"])
    key = stream_key(seed, map(bytes.fromhex, vector["entropy"]))
    chance = HashChance(key)
    assert (commitment(seed), key.hex()) == (vector["commitment"], vector["key"])
    assert [chance.draw(vector["below"], "test") for _ in vector["draws"]] == vector["draws"]
    assert "".join(HashChance(key).shuffled("abcde", "test")) == vector["shuffle"]


def test_the_first_script_plays_a_game(server):
    command, direct = (
        [sys.executable, "-c", blocks("python")[0], server.url],
        environment() | {"no_proxy": "*"},
    )
    assert b"'winners'" in subprocess.check_output(command, env=direct, timeout=PATIENCE * 3)


def test_the_routes_are_those_listed():
    modules = [importlib.import_module(f"app.api.{each.name}") for each in pkgutil.iter_modules(api.__path__)]
    routes = [route for module in modules if hasattr(module, "router") for route in module.router.routes]
    served = {f"{method} {route.path}" for route in routes for method in route.methods}
    assert set(re.findall(r"^\| `([A-Z]+ /.*?)`", DOCS, re.MULTILINE)) == served


def test_every_setting_snapshot_key_and_error_code_is_mentioned(client):
    settings = [f"KARAVAN_{name.upper()}" for name in Settings.model_fields]
    codes = in_source(r'(?:Refusal|Malformed)\(\s*"(\w+)"', "api", "engine", "realtime", "rooms")
    assert unmentioned([*settings, *client.open_room().snapshot(), *codes], DOCS) == set()


def test_the_rooms_own_events_are_those_listed_in_the_code_and_the_docs():
    assert in_source(r'\.tell\(\s*"(\w+)"', "rooms") == ROOM_EVENTS
    assert unmentioned(ROOM_EVENTS, (ROOT / "docs/game-night.md").read_text(encoding="utf-8")) == set()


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
    page = (ROOT / f"docs/{game_id}-api.md").read_text(encoding="utf-8").replace("?`", "`")
    assert (
        unmentioned([*options, *sent, *events, *view, *view["private"], *game.data(), *codes], page) == set()
    )
    assert f"({game_id}-api.md)" in API


def test_a_game_is_listed_with_the_keys_given(client):
    [listed] = re.findall(r"`GET /api/games` .*?`\{(.*)\}`", API)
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
        for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
        for link in re.findall(r'(?:\]\(|src=")([^:)"]+)[)"]', page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []

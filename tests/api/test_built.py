"""Pages load the built files while those are current, and otherwise the sources."""

import json
import re
import subprocess

import pytest

from app.api import built
from tests.support.servers import ServerThread
from tests.support.tools import ROOT, program, require_browser_tools


def code_of(page):
    return re.findall(
        r'(?:rel="(?:stylesheet|modulepreload)" href|<script type="module" src)="(.*?)"', page.text
    )


def test_what_is_committed_is_current():
    assert built.is_current(), "Run `npm run build`."


@pytest.mark.parametrize("game", ["karobar", "karuba", "karmaka"])
def test_a_table_names_all_its_code_at_once_and_may_keep_it(client, game):
    addresses = code_of(client.http.get(f"/r/{client.open_room(game=game).code}"))
    assert [address.partition("/built/")[2] for address in addresses] == [
        *("shell/css/all.css", f"{game}/css/all.css"),
        *("shell/pages/every-page.js", "shared/shell.js", f"{game}/game.js", "shell/pages/room.js"),
    ]
    for answer in map(client.http.get, addresses):
        assert "immutable" in answer.headers["Cache-Control"]
        assert answer.headers["Content-Encoding"] == "gzip"


def test_after_an_edit_the_sources_are_served(client, monkeypatch):
    monkeypatch.setattr(built, "sources_digest", lambda: "edited")
    sheet, *_, script = code_of(client.http.get("/"))
    assert client.http.get(script).text == (ROOT / "static/shell/pages/home.js").read_text(encoding="utf-8")
    assert client.http.get(sheet).headers["Cache-Control"] == "no-cache"


def test_the_host_is_told_when_the_sources_are_served(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(built, "sources_digest", lambda: "edited")
    with ServerThread(tmp_path):
        assert "npm run build" in caplog.text


@pytest.mark.slow
def test_the_build_refuses_what_a_browser_at_the_floor_lacks():
    require_browser_tools()
    too_new = {
        "mask.css": "a { mask-image: none }",
        "safe.css": "a { align-content: safe center }",
        "mix.css": "a { color: color-mix(in srgb, red, blue) }",
        "unit.css": "a { width: 1cqw }",
        "has.css": "a:has(b) { top: 0 }",
        "layer.css": "@layer a { a { top: 0 } }",
        "method.js": "list.toSpliced(1)",
        "static.js": "Promise.withResolvers()",
        "intl.js": "new Intl.Segmenter",
        "lookbehind.js": "/(?<=a)b/",
    }
    old_enough = {
        "fine.css": "a { -webkit-mask-image: none; mask-image: none }",
        "fine.js": "[...ic(list)].flat().at(0)",
    }
    script = f"""import {{ incompatibilities }} from "./scripts/build/compatibility.js";
        console.log(incompatibilities({json.dumps(too_new | old_enough)}).join("\\n"))"""
    command = [program("node", "install Node.js"), "--input-type=module", "-e", script]
    faults = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert {fault.split()[0] for fault in faults} == set(too_new)

"""What a page holds and loads in a language."""

import html
import json
import re

import pytest

from tests.support.client import play_out
from tests.translations.samples import NO_ROOM, isolated

SHELL, GAME, AFTERWARDS = ["shell"], ["shell", "hunch"], ["shell", "hunch", "afterwards"]
# Each page's status, the folders whose phrases it loads, and whether it has links to the languages.
PAGES = {
    "/": (200, SHELL, True),
    "/rules/hunch": (200, GAME, True),
    "/r/{over}": (200, GAME, False),
    "/r/{over}/tv": (200, GAME, False),
    "/r/{over}/story": (200, AFTERWARDS, True),
    "/r/{over}/fair": (200, AFTERWARDS, True),
    "/r/{over}/replay": (200, AFTERWARDS, False),
    "/r/{lobby}/story": (409, [], True),
    "/r/CCCCCC": (404, [], True),
    "/static/gone": (404, [], True),
}
LINK = re.compile(
    r'<a href="([^"]*)" hreflang="(\w+)" lang="\2" translate="no"( aria-current="true")?>(.*?)</a>'
)


def links(page):
    return [(html.unescape(link), bool(current), name) for link, _, current, name in LINK.findall(page.text)]


def phrases(answer):
    assert answer.headers["Content-Type"].startswith("text/javascript")
    return json.loads(re.search(r"addPhrases\((.*)\);", answer.text)[1])


@pytest.mark.parametrize(("code", "direction"), [("en", "ltr"), ("hi", "ltr"), ("ur", "rtl")])
def test_every_page_names_its_language_and_loads_only_its_own_phrases(browser, client, code, direction):
    seats = client.table(2, "hunch")
    play_out(seats)
    rooms = {"over": seats[0].code, "lobby": client.open_room(game="hunch").code}
    for path, (status, folders, has_links) in PAGES.items():
        page = browser.http.get(path.format(**rooms), params={"lang": code})
        assert page.status_code == status, path
        assert f'<html lang="{code}" dir="{direction}"' in page.text, path
        loaded = re.findall(r"/(\w+)/phrases\.(\w+)\.js", page.text)
        assert loaded == [(folder, code) for folder in folders if code != "en"], path
        assert bool(links(page)) == has_links, path


def test_the_phrases_come_before_the_pages_own_script_and_may_be_kept(browser):
    _, *addresses, own = re.findall(
        '<script type="module" src="(.*?)"', browser.http.get("/rules/karobar?lang=hi").text
    )
    answers = list(map(browser.http.get, addresses))
    assert own.endswith("/manual.js")
    assert list(map(phrases, answers)) == [{"Chat": "hi:Chat"}, {"Roll": "hi:Roll"}]
    assert all("immutable" in answer.headers["Cache-Control"] for answer in answers)


@pytest.mark.parametrize("path", ["shell/phrases.fr.js", "gone/phrases.hi.js", "shell/net/phrases.hi.js"])
def test_there_are_no_phrases_of_an_unknown_language_or_folder(client, path):
    assert client.http.get(f"/static/{path}").status_code == 404


def test_the_links_name_each_language_in_its_own_script_and_keep_the_query(browser):
    page = browser.http.get("/", params={"lang": "hi", "game": "karuba", "note": '"><b>&'})
    kept = "?game=karuba&note=%22%3E%3Cb%3E%26"
    assert links(page) == [
        (f"{kept}&lang=en", False, "English"),
        (f"{kept}&lang=hi", True, "हिन्दी"),
        (f"{kept}&lang=ur", False, "اردو"),
    ]
    assert '<nav class="languages" aria-label="hi:Language">' in page.text


def test_a_games_own_text_is_translated_and_the_brand_is_not(browser):
    page = browser.http.get("/?lang=hi").text
    for part in ("<h2>hi:Hunch</h2>", ">hi:Guess the die.<", ">hi:Karavan needs", '"no">Karavan</h1>'):
        assert part in page
    assert "<title>hi:How to play hi:Hunch</title>" in browser.http.get("/rules/hunch").text


def test_a_title_and_a_code_are_isolated_only_from_right_to_left(browser, client):
    code = client.open_room(game="hunch").code
    urdu = browser.http.get(f"/r/{code}?lang=ur").text
    assert f"<title>{isolated('ur:Hunch')} · {isolated(code)}</title>" in urdu
    assert f'content="ur:Come and play {isolated("ur:Hunch")}"' in urdu
    assert f'content="ur:Guess the die. ur:Room {isolated(code)}. No account needed."' in urdu
    english = browser.http.get(f"/r/{code}?lang=en").text
    assert f"<title>Hunch · {code}</title>" in english
    assert f'content="Guess the die. Room {code}. No account needed."' in english


def test_a_translation_is_only_text_and_a_broken_or_missing_one_is_english(browser):
    page = browser.http.get("/?lang=hi").text
    assert 'aria-label="a &quot;room&quot; &lt;i&gt;&amp;&lt;/i&gt; 100% of %s"' in page
    assert ">Your name\n" in page
    assert ">Been given a code?<" in page


def test_an_error_page_is_in_the_remembered_language(browser):
    browser.http.get("/?lang=hi")
    page = browser.http.get("/r/CCCCCC").text
    assert "<h1>hi:No table here</h1>" in page
    assert f"<p>hi:{NO_ROOM}</p>" in page


def test_the_page_for_too_long_a_query_is_translated_and_does_not_repeat_it(browser):
    page = browser.http.get(f"/?junk={'x' * 5000}&lang=hi")
    assert page.status_code == 413
    assert "<p>hi:A query can be at most 4 KB.</p>" in page.text
    assert [link for link, *_ in links(page)] == ["?lang=en", "?lang=hi", "?lang=ur"]

"""Which language a page is in."""

import re

import pytest

from app.translations.languages import Languages
from tests.translations.samples import write


def language(page):
    code = re.search('<html lang="(.*?)"', page.text)[1]
    assert page.headers["Content-Language"] == code
    return code


@pytest.mark.parametrize(
    ("accepted", "chosen"),
    [
        ("", "en"),
        ("hi", "hi"),
        ("ur,hi", "ur"),
        ("hi,ur", "hi"),
        ("hi;q=0.4, ur;q=0.6", "ur"),
        ("fr,de;q=0.9,ur;q=0.1", "ur"),
        ("hi-IN", "hi"),
        ("UR-Arab-pk", "ur"),
        ("en-US,hi;q=0.5", "en"),
        ("hi;q=0", "en"),
        ("hi;q=0,ur;q=0.1", "ur"),
        ("*", "en"),
        ("hi;q=0.5,*;q=0.1", "hi"),
        ("hil", "en"),
        (';;,="q,-', "en"),
        ("hi;q=lots,ur", "ur"),
        ("hi," + "fr," * 1000, "hi"),
        ("fr," * 66 + "hi;q=0", "en"),
    ],
    ids=lambda text: text[:30],
)
def test_the_browsers_header_chooses_at_first(browser, accepted, chosen):
    page = browser.http.get("/", headers={"Accept-Language": accepted})
    assert (language(page), "Set-Cookie" in page.headers) == (chosen, False)


@pytest.mark.parametrize("asked", ["hi", "HI", "Hi-in", "hi_IN"])
def test_the_address_comes_before_the_header_and_is_remembered(browser, asked):
    browser.http.headers["Accept-Language"] = "ur"
    assert language(browser.http.get(f"/?lang={asked}")) == "hi"
    assert language(browser.http.get("/rules/karuba")) == "hi"
    assert language(browser.http.get("/?lang=en")) == "en"
    assert language(browser.http.get("/")) == "en"


@pytest.mark.parametrize(
    "asked", ["xx", "", "*", "../hi", "%00", "%ff", "हिन्दी", "x" * 1000], ids=lambda text: text[:9]
)
def test_an_unknown_language_changes_nothing(browser, asked):
    browser.http.get("/?lang=ur")
    page = browser.http.get(f"/?lang={asked}")
    assert (page.status_code, language(page), "Set-Cookie" in page.headers) == (200, "ur", False)


def test_a_remembered_language_that_the_server_no_longer_has_is_passed_over(browser):
    page = browser.http.get("/", headers={"Cookie": "karavan_lang=fr", "Accept-Language": "ur"})
    assert language(page) == "ur"


def test_a_tv_starts_in_the_browsers_language_and_then_keeps_its_own(browser, client):
    room = f"/r/{client.open_room().code}"
    browser.http.get("/?lang=hi")
    assert language(browser.http.get(f"{room}/tv")) == "hi"
    browser.http.get(f"{room}/tv?lang=ur")
    assert language(browser.http.get(room)) == "hi"
    browser.http.get("/?lang=en")
    assert [language(browser.http.get(room + page)) for page in ("/tv", "/replay?tv", "/replay")] == [
        "ur",
        "ur",
        "en",
    ]


@pytest.mark.parametrize(
    "link",
    [
        "/r/{typed}?lang=ur",
        "/r/{typed}/tv?lang=ur",
        "/r/{typed}/fair?lang=ur",
        "/r/{code}/?lang=ur",
        "/r/{code}?lang=ur).",
        "/r/{code}?lang=ur۔",
        "/?game=karuba&lang=ur,%20see%20you",
    ],
)
def test_the_language_in_a_link_survives_a_redirect(browser, client, link):
    code = client.open_room().code
    page = browser.http.get(link.format(code=code, typed=code.lower()))
    assert page.history
    assert (page.status_code, language(page)) == (200, "ur")


def test_the_cookie_stays_under_a_sub_path(browser):
    cookie = browser.http.get("/?lang=hi", headers={"X-Forwarded-Prefix": "/games"}).headers["Set-Cookie"]
    assert cookie.startswith("karavan_lang=hi;")
    assert "Path=/games/;" in cookie


def test_a_regions_file_serves_its_language_unless_that_has_its_own(tmp_path):
    for code in ("pt_BR", "fr", "fr_CA", "en_GB"):
        write(tmp_path, code)
    languages = Languages(tmp_path)
    chosen = [languages.choose(accepted=each).code for each in ("pt-br", "pt-PT,pt", "fr", "fr-CA", "en")]
    assert chosen == ["pt-BR", "pt-BR", "fr", "fr-CA", "en"]

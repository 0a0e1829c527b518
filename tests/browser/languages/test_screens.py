"""Every screen in a pseudo-language, and the crowded ones in Hindi and Urdu, on the shortest phone."""

import pytest
from playwright.sync_api import expect

from app.rooms.changes.lobby import BOT_NAMES
from app.translations.languages import LANGUAGES, Languages
from tests.browser.afterwards import scenes as afterwards
from tests.browser.scenes import LONG_NAMES
from tests.browser.shell.test_screens import EVERY_SCREEN, SteadyViewer
from tests.browser.support import checks, lettering, pseudo
from tests.browser.support.player import unhurried_client
from tests.support.client import NAMES
from tests.support.servers import ServerThread

SCENES = EVERY_SCREEN | afterwards.SCENES
PLAYERS = (*LONG_NAMES, *NAMES, *afterwards.NAMES, *BOT_NAMES)
CROWDED = ["home", "room-absence", "nudge", "auction", "deal-room"]
CROWDED += ["karuba-round-of-eight", "karuba-scores", "karmaka-turn", "karmaka-offer"]
BOARDS = {"turn": ".board > [data-space]", "karuba-round-of-eight": "[data-square]"}

PLANT = "(html) => document.querySelector('main').insertAdjacentHTML('afterbegin', html)"
# The page's policy forbids a style attribute, but not a sheet that a script makes.
STYLE = """(rules) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  document.adoptedStyleSheets = [sheet];
}"""
LEFT_TO_RIGHT = """(all) => all
  .map((each, place) => [Math.round(each.getBoundingClientRect().x / 4), place])
  .sort(([one], [other]) => one - other)
  .map(([, place]) => place)"""


@pytest.fixture(scope="module")
def pseudo_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    pseudo.write_catalogue(folder)
    with ServerThread(tmp_path_factory.mktemp("pseudo"), languages=Languages(folder)) as running:
        yield running


@pytest.fixture
def show(devices, server, pseudo_server):
    with unhurried_client(server.url) as client, unhurried_client(pseudo_server.url) as pseudo_client:

        def show_scene(scene, code):
            if scene == "unknown-room":
                devices.excuse_refusal(404, "/r/NOSUCH")
            host, program = (pseudo_server, pseudo_client) if code == pseudo.CODE else (server, client)
            page = devices.open("short-phone", animations="normal").page
            viewer = SteadyViewer(page, host, program, language=host.languages.by_code[code])
            SCENES[scene](viewer)
            checks.come_to_rest(page)
            assert page.evaluate("document.documentElement.lang") == code
            return viewer

        yield show_scene


def misfits(page):
    return checks.overflow(page) + lettering.cut_off(page)


@pytest.mark.parametrize("scene", SCENES)
def test_in_the_pseudo_language_all_is_translated_and_fits(show, scene):
    page = show(scene, pseudo.CODE).page
    found = lettering.untranslated(page, PLAYERS) + misfits(page)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("code", ["hi", "ur"])
@pytest.mark.parametrize("scene", CROWDED)
def test_tall_scripts_fit_and_are_not_clipped(show, scene, code):
    found = misfits(show(scene, code).page)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("code", LANGUAGES.by_code)
@pytest.mark.parametrize(("scene", "form"), [("home", "#open"), ("joining", ".joining")])
def test_a_language_a_name_and_one_tap_need_no_scrolling(show, scene, form, code):
    page = show(scene, code).page
    for part in (".languages", f"{form} .field input", f"{form} .primary"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scene", BOARDS)
def test_urdu_mirrors_the_tools_and_sheets_but_not_the_board(show, scene):
    def order(selector):
        return viewer.page.locator(selector).evaluate_all(LEFT_TO_RIGHT)

    viewer = show(scene, "en")
    board, tools = order(BOARDS[scene]), order(".tools > .tool")
    assert len(board) >= 30
    viewer.page.goto(f"{viewer.page.url}?lang=ur")
    viewer.language = LANGUAGES.by_code["ur"]
    viewer.press("Menu", exact=True)
    viewer.page.locator("dialog .menu").wait_for()
    checks.come_to_rest(viewer.page)
    assert order(BOARDS[scene]) == board
    assert order(".tools > .tool") == tools[::-1]
    assert order(".sheet-head :is(h2, button)") == [1, 0]
    assert order("dialog .links > :nth-child(-n + 2)") == [1, 0]


def test_the_pseudo_language_is_longer_and_keeps_its_placeholders():
    assert pseudo.disguised("Rent: {sum}, <b>%(game)s</b>") == "Ŕééñţţ: {sum}, <b>%(game)s</b>"
    sentence = "Ask the host to unlock it, and it will open here"
    assert len(pseudo.disguised(sentence)) == round(len(sentence) * 1.4)


def test_the_check_finds_text_that_bypassed_translation(show):
    page = show("home", pseudo.CODE).page
    page.evaluate(STYLE, "#planted::after { content: 'Styled' }")
    page.evaluate("document.title = 'Titled'")
    page.evaluate(
        PLANT,
        """<p id="planted" aria-label="Labelled" title="Hinted">Asha pays</p>
        <img alt="Pictured"><input placeholder="Offered"><svg><text>Drawn</text></svg>
        <p title="Asha">Asha <kbd>Esc</kbd> <b translate="no">Verbatim</b> http://example.test/r</p>""",
    )
    found = {line.partition(": ")[2].strip('"') for line in lettering.untranslated(page, PLAYERS)}
    assert found == {"Styled", "Titled", "Labelled", "Hinted", "Asha pays", "Pictured", "Offered", "Drawn"}


def test_the_checks_find_what_overflows_or_is_clipped(show):
    page = show("home", "ur").page
    page.evaluate(
        STYLE,
        """.wide { width: 500px }
        .narrow { width: 44px }
        .low { overflow: hidden; line-height: 1.35 }
        .scrolled { overflow: auto; line-height: 1.35 }""",
    )
    page.evaluate(
        PLANT,
        """<p class="wide">Wide</p><button class="button narrow">Unbreakable</button>
        <p class="low">کھیلیں</p><p class="low">Plays</p><p class="scrolled">کھیلیں</p>""",
    )
    wide, *others = misfits(page)
    assert wide.startswith("the page is")
    assert [line.split('"')[1] for line in others] == ["Unbreakable", "کھیلیں"]
    assert "p.low above or below" in others[1]

"""The sheets that are rewritten for older browsers lay each screen out as the sources do."""

import pytest
from playwright.sync_api import expect

from app.api import built
from tests.browser.screenshots import SCENES
from tests.browser.shell.test_screens import SteadyViewer
from tests.browser.support import checks

RESTYLE = """async () => {
  const { restyle } = await import(`${document.documentElement.dataset.static}/older/restyle.js`);
  await Promise.all([...document.querySelectorAll("[rel=stylesheet]")].map(restyle));
}"""
LOOKS = """() => [...document.body.querySelectorAll(":not(svg *, time-left, time-left *)")].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { color, backgroundColor, visibility, fontWeight } = getComputedStyle(element);
  const name = [element.parentElement, element].map((each) => [each.localName, ...each.classList].join("."));
  return [name.join(" > "), [x, y, width, height], [color, backgroundColor, visibility, fontWeight]];
})"""
PIXELS = 1.5
BUSIEST = ("lobby", "auction", "deal-room", "karuba-round-of-eight", "karmaka-offer", "finale-of-eight")


def differences(page):
    # Some parts of a screen are imported after it first shows.
    page.wait_for_load_state("networkidle")
    checks.come_to_rest(page)
    written = page.evaluate(LOOKS)
    page.evaluate(RESTYLE)
    checks.come_to_rest(page)
    assert page.evaluate("[...document.styleSheets].every(({ href }) => href.includes('/older/'))")
    return [
        f"{name}: {box} {paint} became {other_box} {other_paint}"
        for (name, box, paint), (_, other_box, other_paint) in zip(written, page.evaluate(LOOKS), strict=True)
        if other_box != pytest.approx(box, abs=PIXELS) or other_paint != paint
    ]


@pytest.mark.parametrize("screen", ["short-phone", "tv"])
@pytest.mark.parametrize("scene", BUSIEST)
def test_every_element_is_where_it_was(devices, server, client, scene, screen):
    page = devices.open(screen, animations="normal").page
    SCENES[scene](SteadyViewer(page, server, client, tv=screen == "tv"))
    found = differences(page)
    assert not found, f"{len(found)} differ:\n" + "\n".join(found[:8])


def test_a_browser_below_the_floor_is_told_so(devices):
    page = devices.open(fresh=True).page

    def as_if_unknown(route):
        sheet = route.fetch()
        route.fulfill(response=sheet, body=sheet.text().replace("(inset:0)", "(unknown:0)"))

    page.route("**/shell/css/all.css", as_if_unknown)
    page.goto("/")
    expect(page.get_by_text("This browser is too old")).to_be_in_viewport()


def test_an_older_browser_is_told_so_when_nothing_has_been_built_for_it(devices, monkeypatch):
    monkeypatch.setattr(built, "is_current", lambda: False)
    page = devices.open(fresh=True).page
    page.add_init_script("CSS.supports = () => false")
    page.goto("/")
    expect(page.get_by_text("This browser is too old")).to_be_in_viewport()

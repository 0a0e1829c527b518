"""Every screen, on every device: accessible, within its edges and large enough to touch."""

from contextlib import contextmanager

import pytest

from tests.browser.scenes import Viewer, landed, late_game
from tests.browser.screenshots import NOT_ON_A_TV, SCENES
from tests.browser.support import checks
from tests.browser.support.chromium import SCREENS
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, D

PHONES = ("small-phone", "short-phone", "phone", "phone-sideways")
CROWDED = {"lobby", "nudge", "auction", "debt-bank", "deal-room", "bell"}
# A TV opens no sheet, so there each of these is only the table again.
SHEETS = {"bank", "debt-bank", "deed", "holdings", "offers", "deal-room", "log", "menu", "manual"}
SHEETS |= {"ready-made", "mortgaged-offer", "loan-due-bank", "queued-in-doubt"}
SHEETS |= {"karuba-rival", "karuba-tray", "karuba-cutting-off", "karmaka-rival", "karmaka-ruins"}

# These scenes are over in a moment, so the animation queue is made to stop once one is up.
HOLD_PASSING_SCENES = """async () => {
  const { Playback } = await import(`${document.documentElement.dataset.static}/shell/pages/internals.js`);
  const { wait } = Playback.prototype;
  Playback.prototype.wait = async function (ms) {
    await wait.call(this, Math.min(ms, 50));
    await new Promise(requestAnimationFrame);
    const passing = ".sum:not(.later), .machine.approved, .overlay > :is(.gazette, .dealt-start), .limbo";
    if (document.querySelector(passing)) await new Promise(() => {});
  };
}"""


class SteadyViewer(Viewer):
    def enter(self, seat, wait_for):
        super().enter(seat, wait_for)
        self.page.evaluate(HOLD_PASSING_SCENES)


def ask_to_resign(viewer):
    SCENES["menu"](viewer)
    viewer.press("Resign")
    viewer.page.get_by_role("dialog", name=viewer.label("Resign?")).wait_for()


def ask_about_bankruptcy(viewer):
    table = late_game()
    table.give(D, *k.GLOBAL, buildings=3)
    viewer.sit_at(landed(k.TOKYO, table, cash=0))
    viewer.press("Declare bankruptcy")
    viewer.page.get_by_role("dialog", name=viewer.label("Declare bankruptcy?")).wait_for()


def ask_about_lopsided(viewer):
    table = late_game()
    table.offer(B, A, {"cash": 10}, {"deeds": [k.SEOUL]})
    viewer.sit_at(table)
    viewer.press("Deals")
    viewer.press("Accept")
    viewer.page.get_by_role("dialog", name=viewer.label("Accept a Lopsided deal?")).wait_for()


QUESTIONS = {"resign": ask_to_resign, "bankruptcy": ask_about_bankruptcy, "lopsided": ask_about_lopsided}
EVERY_SCREEN = SCENES | QUESTIONS


@pytest.fixture
def show(devices, server, client):
    def show_scene(scene, screen):
        if scene == "unknown-room":
            devices.excuse_refusal(404, "/r/NOSUCH")
        page = devices.open(screen, animations="normal").page
        EVERY_SCREEN[scene](SteadyViewer(page, server, client, tv=screen == "tv"))
        return page

    return show_scene


def faults(page, screens, axe_in_large_text=False):
    """At each of these sizes, in usual and in large text. Axe, which is slow, looks at the first size."""
    found = []
    for text in ("usual text", "large text"):
        page.evaluate("(on) => document.documentElement.classList.toggle('large-text', on)", "large" in text)
        for screen in screens:
            page.set_viewport_size(SCREENS[screen]["viewport"])
            checks.come_to_rest(page)
            lines = checks.overflow(page)
            if screen in PHONES:
                lines += checks.too_small_to_touch(page)
            if screen == screens[0] and (text == "usual text" or axe_in_large_text):
                lines += checks.axe_findings(page)
            found += [f"{screen}, {text}: {line}" for line in lines]
    return "\n".join(found)


@contextmanager
def by_touch(page):
    """A laptop's page as a phone's, which spares staging and loading each scene twice."""
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    try:
        assert page.evaluate("matchMedia('(hover: none) and (pointer: coarse)').matches")
        yield
    finally:
        tools.send("Emulation.setTouchEmulationEnabled", {"enabled": False})
        tools.detach()


@pytest.mark.parametrize("scene", EVERY_SCREEN)
def test_on_a_laptop_and_a_phone(show, scene):
    page = show(scene, "laptop")
    assert page.evaluate("matchMedia('(hover: hover)').matches")
    found = faults(page, ["laptop"])
    with by_touch(page):
        found += faults(page, PHONES, axe_in_large_text=scene in CROWDED)
    assert not found, found


@pytest.mark.parametrize("scene", [scene for scene in SCENES if scene not in SHEETS | NOT_ON_A_TV])
def test_on_a_tv(show, scene):
    found = faults(show(scene, "tv"), ["tv"])
    assert not found, found

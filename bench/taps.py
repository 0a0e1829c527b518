"""The time from a tap to the next paint, on a slowed phone late in a six-player game."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Page

from bench.rig import Rig
from tests.browser.scenes import landed, late_game
from tests.engine.karobar.table import JAIPUR, MUMBAI, A

SLOWDOWN = 4
FINGER_DOWN_MS = 60
SETTLE_MS = 600
SHORTEST_REPORTED_MS = 16

_OBSERVE = """(durationThreshold) => {
  window.durations = [];
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) if (interactionId) durations.push(duration);
  }).observe({ type: "event", durationThreshold });
}"""

Step = tuple[str | None, str, str]
"""The tap's name, or None if it is not measured; what to tap; and what must then appear."""


def _button(words: str) -> str:
    return f"button:has-text('{words}')"


_CLOSE: Step = (None, "dialog [aria-label='Close']", "body:not(:has(dialog))")
_TURN: list[Step] = [
    ("Roll", f".dock {_button('Roll')}", f".dock {_button('Keep')}"),
    ("Keep", f".dock {_button('Keep')}", f".dock {_button('Buy for')}"),
    ("Buy", f".dock {_button('Buy for')}", f".dock {_button('End turn')}"),
    ("Open a deed", f".board > [data-space='{JAIPUR}']", "dialog.deed-sheet"),
    _CLOSE,
    ("Open Deeds", f".tools {_button('Deeds')}", "dialog.holdings"),
    _CLOSE,
    ("Open the Bank", f".tools {_button('Bank')}", "dialog.bank-sheet"),
    _CLOSE,
    ("Open the Deal Room", f".tools {_button('Deals')}", "dialog.deal-room"),
    ("Write an offer", "dialog :text-is('Write an offer')", f".chips {_button('Seoul')}"),
    ("Deed chip", f".chips {_button('Seoul')}", ".chip[aria-pressed='true']"),
]
_AUCTION: list[Step] = [("Bid preset", ".presets button", ".presets [aria-pressed='true']")]


def _tap(page: Page, target: str, result: str) -> float:
    box = page.locator(target).first.bounding_box()
    assert box, f"{target} is not on the screen"
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(FINGER_DOWN_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # Looking for the result runs in the page, so it must not begin before the paint.
    page.wait_for_timeout(SETTLE_MS)
    page.locator(result).wait_for()
    page.wait_for_timeout(SETTLE_MS)
    return float(max(page.evaluate("durations.splice(0)"), default=SHORTEST_REPORTED_MS))


def _visit(rig: Rig, table: Any, steps: list[Step]) -> Iterator[tuple[str, float]]:
    with rig.phone() as page:
        rig.sit(page, rig.stage(table, dice=(3, 4))[A])
        page.evaluate(_OBSERVE, SHORTEST_REPORTED_MS)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.wait_for_timeout(SETTLE_MS)
        for name, target, result in steps:
            ms = _tap(page, target, result)
            if name:
                yield name, ms


def measure(rig: Rig, repeats: int) -> dict[str, list[float]]:
    """Milliseconds by tap. Each repeat is a new page, so no tap profits from having been made before."""
    turn, auction = late_game(), landed(MUMBAI)
    turn.set(A, position=MUMBAI - 7)
    auction.act(A, "decline")
    taps = defaultdict(list)
    for _ in range(repeats):
        for name, ms in (*_visit(rig, turn, _TURN), *_visit(rig, auction, _AUCTION)):
            taps[name].append(ms)
    return taps

"""How long a slow phone takes from a link to something that it can use."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

from bench.first_visit import mid_game
from bench.rig import Rig
from tests.support.staging import cookie

NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
CPU_SLOWDOWN = 4
JOIN_FIELD, ROLL = ".lobby input[autocomplete=nickname]", ".dock .button.primary:enabled"

# Timed in the page, from the start of its navigation until the control has been drawn.
_STOPWATCH = """(selector) => {
  const stop = () => requestAnimationFrame(() => setTimeout(() => (window.usableAt = performance.now())));
  const look = () => document.querySelector(selector) && (watcher.disconnect(), stop());
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
}"""


@contextmanager
def _slow_phone(rig: Rig, control: str) -> Iterator[Page]:
    with rig.phone() as page:
        page.add_init_script(f"({_STOPWATCH})({control!r})")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        yield page


def _seconds(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    milliseconds: float = page.wait_for_function("() => window.usableAt", polling=500).json_value()
    page.wait_for_load_state("networkidle")
    return round(milliseconds / 1000, 2)


def measure(rig: Rig, repeats: int) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {"join": [], "table": [], "warm": []}
    invite = f"{rig.server.url}/r/{rig.client.open_room().code}"
    seat = mid_game(rig)
    for _ in range(repeats):
        with _slow_phone(rig, JOIN_FIELD) as page:
            seconds["join"].append(_seconds(page, invite))
        with _slow_phone(rig, ROLL) as page:
            page.context.add_cookies([cookie(seat, rig.server.url)])
            for visit in ("table", "warm"):
                seconds[visit].append(_seconds(page, f"{rig.server.url}/r/{seat.code}"))
    return seconds

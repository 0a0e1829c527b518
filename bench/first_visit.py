"""The bytes of a first visit to a table in mid-game."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from playwright.sync_api import Page

from app.engine.contract import Json
from app.paths import STATIC
from bench.rig import Rig, play_one_action
from tests.browser.scenes import Recorded
from tests.support.client import Seat

QUARTER = 11
FRAME_HEADER = 14
"""The most that one can be, since DevTools reports only a frame's payload."""


@dataclass
class Traffic:
    requests: int = 0
    received: int = 0
    sent: int = 0


def _size_of_head(first_line: str, headers: Json) -> int:
    lines = [first_line, *(f"{name}: {value}" for name, value in headers.items()), ""]
    return sum(len(line.encode()) + 2 for line in lines)


class Meter:
    """Counts what the page exchanges with the server from now on."""

    def __init__(self, page: Page) -> None:
        self._urls: dict[str, str] = {}
        self._headers: dict[str, Json] = {}
        self._received: list[int] = []
        self._frames_sent: list[int] = []
        devtools = page.context.new_cdp_session(page)
        on = devtools.on
        on("Network.requestWillBeSent", lambda e: self._urls.update({e["requestId"]: e["request"]["url"]}))
        on("Network.webSocketCreated", lambda e: self._urls.update({e["requestId"]: e["url"]}))
        # These two come only for what reaches the network, with the headers as they were sent.
        on("Network.requestWillBeSentExtraInfo", lambda e: self._asked(e, e))
        on("Network.webSocketWillSendHandshakeRequest", lambda e: self._asked(e, e["request"]))
        on("Network.loadingFinished", lambda e: self._received.append(int(e["encodedDataLength"])))
        on(
            "Network.webSocketHandshakeResponseReceived",
            lambda e: self._received.append(len(e["response"]["headersText"])),
        )
        on("Network.webSocketFrameReceived", lambda e: self._received.append(self._size_of_frame(e)))
        on("Network.webSocketFrameSent", lambda e: self._frames_sent.append(self._size_of_frame(e)))
        devtools.send("Network.enable")

    def _asked(self, event: Json, request: Json) -> None:
        self._headers[event["requestId"]] = request["headers"]

    @staticmethod
    def _size_of_frame(event: Json) -> int:
        return FRAME_HEADER + len(event["response"]["payloadData"].encode())

    def paths(self) -> set[str]:
        return {urlsplit(url).path for url in self._urls.values()}

    def traffic(self) -> Traffic:
        heads = [
            _size_of_head(f"GET {urlsplit(self._urls[key]).path} HTTP/1.1", headers)
            for key, headers in self._headers.items()
        ]
        return Traffic(len(heads), sum(self._received), sum(heads) + sum(self._frames_sent))


def mid_game(rig: Rig) -> Seat:
    """Gives the seat whose turn opens the Quarter."""
    # Played and not staged, so that the log is as long as a real one.
    table = Recorded(6, "standard", nudges=2)
    seats = rig.stage(table)
    while seats[0].snapshot()["view"]["quarter"] < QUARTER:
        play_one_action(seats)
    return seats[seats[0].snapshot()["waiting_on"][0]]


def measure(rig: Rig) -> Traffic:
    seat = mid_game(rig)
    pictures = {
        f"/static/{file.relative_to(STATIC).as_posix()}"
        for folder in ("shell", "karobar")
        for file in (STATIC / folder).rglob("*.svg")
        # These come inside the script and the style sheet.
        if file.parent.name != "pieces" and file.name != "wood.svg"
    }
    with rig.phone() as page:
        meter = Meter(page)
        rig.sit(page, seat)
        for path in sorted(pictures - meter.paths()):
            page.evaluate("(src) => Object.assign(new Image(), { src }).decode()", path)
        page.wait_for_timeout(500)
        return meter.traffic()

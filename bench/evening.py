"""Plays Quick Karobar to the Bell through the page, and counts the taps: `python -m bench.evening`.

Each person takes the suggested move at once, and leaves the countdowns alone.
"""

import argparse
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Page
from playwright.sync_api import TimeoutError as PageTimeout

from app.bots.contract import Observation
from app.bots.karobar.advice import advise
from app.engine.contract import Json
from bench.rig import DATA, Rig, rig
from tests.browser.support.chromium import SCREENS
from tests.browser.support.player import starting
from tests.support.client import NAMES, Seat, ok
from tests.support.staging import cookie

BUTTONS = {
    "roll": "Roll",
    "pay_bond": "Pay the bond",
    "use_pass": "Use your Pass",
    "keep": "Keep",
    "buy": "Buy for",
    "decline": "Send to auction",
    "pass": "Pass",
    "stay": "Stay here",
    "pay_fine": "Pay the fine",
    "go_to_hold": "Go to the Hold",
    "leave_exchange": "Do nothing",
    "raise_money": "Raise it for me",
    "end_turn": "End turn",
}
QUARTERS_BETWEEN_OFFERS = 3


class Person:
    def __init__(self, page: Page, seat: Seat, pictures: Path | None) -> None:
        self.page, self.seat, self.pictures = page, seat, pictures
        self.taps = 0
        self.choices: Counter[str] = Counter()
        """Decisions at which more than one answer was on offer. Each counts once, whatever its taps."""
        self.automatic: set[tuple[int, str]] = set()
        self._offered_in = -QUARTERS_BETWEEN_OFFERS

    def tap(self, *labels: str) -> None:
        for label in labels:
            front = self.page.locator("body, dialog[open]").last
            front.get_by_role("button", name=starting(label), disabled=False).first.click()
            self.page.locator(".dimming").wait_for(state="detached")
            self.taps += 1

    def look(self, name: str) -> None:
        if self.pictures:
            self.page.screenshot(path=self.pictures / f"{name}.png")

    def play_on(self) -> None:
        """Takes the next decision, if the page has one to take."""
        now = self.seat.snapshot()
        has_offer = not now["view"]["question"] and any(
            each["type"] == "decline_offer" for each in now["legal"]
        )
        shown = f"main[data-seq='{now['seq']}'] .dock[aria-busy=false]{'' if has_offer else '.yours'}"
        if not self.page.locator(shown).count():
            return
        if self.page.locator(".countdown").count():
            self.automatic.add((now["seq"], now["legal"][0]["type"]))
            return
        action = advise(Observation(now["you"], True, now["view"], now["legal"], DATA)).action
        self.look(f"{now['seq']:03}-{now['you']}-{action['type']}")
        is_choice = self.page.locator(".dock :is(.options, .bid) .button:not([aria-disabled])").count() > 1
        if action["type"] == "end_turn" and self._makes_an_offer(now):
            self.choices["offer"] += 1
            return
        self._take(action, now["view"])
        self.choices[action["type"]] += is_choice or action["type"] not in BUTTONS
        self._close_sheet()

    def _close_sheet(self) -> None:
        self.page.locator(".dock[aria-busy=false]").wait_for(state="attached")
        if self.page.locator("dialog[open]").count():
            self.tap("Close")

    def _makes_an_offer(self, now: Json) -> bool:
        is_time = now["view"]["quarter"] >= self._offered_in + QUARTERS_BETWEEN_OFFERS
        if not (is_time and any(not each["long_shot"] for each in ok(self.seat.get("/drafts"))["drafts"])):
            return False
        self._offered_in = now["view"]["quarter"]
        self.tap("Deals")
        self.page.locator(".offer").first.wait_for()
        self.look(f"{now['seq']:03}-{now['you']}-ready-made")
        self.tap("Send")
        self._close_sheet()
        return True

    def _take(self, action: Json, view: Json) -> None:
        kind, name = action["type"], DATA["board"][action.get("space", 0)]["name"]
        match kind:
            case "bid":
                self._bid(action["amount"])
            case "nudge":
                self.tap(f"Nudge to {sum(view['dice']) + action['by']}")
            case "fly":
                self.tap(f"Fly to {name.removesuffix(' Field')}")
            case "buy_deed":
                self.tap("Buy a deed", f"Buy {name}")
            case "pick_headline":
                self.tap(f"Print {DATA['headlines'][action['headline']]['title']}")
            case "declare_bankruptcy":
                self.tap("Declare bankruptcy", "Declare bankruptcy")
            case "accept_offer" | "decline_offer":
                self.tap("Deals", kind.removesuffix("_offer").title())
            case "build" if self.page.locator(".dock").get_by_role("button", name="Build a").count():
                self.tap("Build a")
            case "build" | "mortgage" | "lift_mortgage" | "sell_building":
                height = view["deeds"][str(action["space"])]["buildings"]
                buildings = ("Shop", "Block", "Tower", "Tower")
                label = {
                    "build": f"Build a {buildings[height]}",
                    "sell_building": f"Sell the {buildings[height - 1]}",
                }
                self.tap("Deeds", f"{label.get(kind, kind.replace('_', ' ').capitalize())}, {name}")
            case "borrow":
                self.tap("Bank", *["More: the loan"] * (action["amount"] // 100 - 1), "Borrow")
            case "repay":
                self.tap("Bank")
                self._type("Amount to repay", action["amount"])
                self.tap("Repay")
            case _:
                self.tap(BUTTONS[kind])
        if self.page.get_by_role("button", name="Go back").count():
            self.tap("End turn")

    def _type(self, field: str, amount: int) -> None:
        self.page.get_by_role("textbox", name=field).fill(str(amount))
        self.taps += 1 + len(str(amount))

    def _bid(self, amount: int) -> None:
        """The nearest preset, as most people would."""
        presets = self.page.locator(".presets .button").all_text_contents()
        nearest = min(presets, key=lambda sum_: abs(int(sum_[1:].replace(",", "")) - amount))
        self.tap(f"Write {nearest}", "Seal")


def play(bench: Rig, asked: argparse.Namespace) -> None:
    host = bench.client.open_room(rules=asked.rules)
    seats = [host, *map(host.invite, NAMES[1 : asked.people])]
    for _ in range(asked.bots):
        ok(host.post("/bots", level="normal"))
    ok(host.patch("", table={"speed": asked.speed}))
    with ExitStack() as stack:

        def open_page(screen: str, seat: Seat | None) -> Page:
            page: Page = stack.enter_context(bench.browser.new_context(**SCREENS[screen])).new_page()
            page.on("pageerror", lambda error: print(error.stack))
            page.set_default_timeout(8_000)
            page.context.add_cookies([cookie(seat, bench.server.url)] if seat else [])
            page.goto(f"{bench.server.url}/r/{host.code}{'' if seat else '/tv'}")
            return page

        screens = ["short-phone", "laptop", "phone", *["short-phone"] * 3]
        people = [
            Person(open_page(screen, seat), seat, asked.pictures)
            for screen, seat in zip(screens, seats, strict=False)
        ]
        tv = Person(open_page("tv", None), host, asked.pictures) if asked.tv else None
        ok(host.post("/start"))
        began, quarter = time.monotonic(), 0
        while not (now := host.snapshot())["result"]:
            if tv and now["view"]["quarter"] > quarter and now["view"]["stage"] == "done":
                quarter = now["view"]["quarter"]
                tv.look(f"{now['seq']:03}-tv")
            for person in people:
                try:
                    person.play_on()
                except PageTimeout as error:
                    print("The table moved on under a tap:", error.message.splitlines()[2:3])
                    person.page.keyboard.press("Escape")
            people[0].page.wait_for_timeout(200)
        for number, person in enumerate([*people, tv] if tv else people):
            person.page.locator(".reckoning .won").first.wait_for(timeout=60_000)
            person.look(f"end-{number}")
        report(people, host.events(), time.monotonic() - began)


def report(people: list[Person], events: list[Json], seconds: float) -> None:
    told = Counter(event["type"] for event in events)
    print(
        f"{seconds / 60:.1f} minutes;",
        *(f"{told[kind]} {kind};" for kind in ("auction", "offer", "deal", "built", "bankrupt")),
    )
    for person in people:
        choices, automatic = person.choices.total(), Counter(kind for _, kind in person.automatic)
        print(f"{person.taps} taps, {choices} choices ({choices / person.taps:.0%}):", dict(+person.choices))
        print("  Taken by the device:", dict(automatic))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=1, help="the first has a 375 × 553 phone")
    parser.add_argument("--bots", type=int, default=3)
    parser.add_argument("--tv", action="store_true")
    parser.add_argument("--rules", choices=("bazaar", "book"), default="bazaar")
    parser.add_argument("--speed", choices=("normal", "fast"), default="normal")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="for a screenshot of every decision")
    asked = parser.parse_args()
    with rig(bot_delay=None) as bench:
        play(bench, asked)


if __name__ == "__main__":
    main()

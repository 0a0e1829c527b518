"""How long each lesson takes: `python -m bench.lessons`. See docs/playing/learning.md."""

import time
from dataclasses import dataclass, field

from playwright.sync_api import Page

from app.games import LESSONS
from bench.minutes import SECONDS
from bench.rig import rig
from tests.browser.support.chromium import SCREENS

WORDS_A_MINUTE = 200
"""This is assumed: no people were timed."""

_READ = """() => {
  const sheet = document.querySelectorAll("dialog[open] :is(.sheet-head, .sheet-body > *, .sheet-foot)");
  const parts = sheet.length ? [...sheet] : [document.querySelector(".dock")];
  const inSight = parts.filter((part) => part.getBoundingClientRect().top < innerHeight);
  return inSight.flatMap((part) => part.innerText.split("\\n"));
}"""
_HAS_MOVED_ON = """([tapped, task]) => {
  const pointed = document.querySelector("[data-pointed]");
  const now = document.querySelector("[data-task]")?.dataset.task;
  return now && (now !== task || (pointed && pointed !== tapped));
}"""


@dataclass
class Tally:
    lines: set[str] = field(default_factory=set)
    """A line that comes again is not read again."""
    taps: int = 0
    watching_seconds: float = 0

    @property
    def words(self) -> int:
        return sum(any(map(str.isalnum, word)) for line in self.lines for word in line.split())

    @property
    def minutes(self) -> float:
        return self.words / WORDS_A_MINUTE + (self.taps * SECONDS["tap"] + self.watching_seconds) / 60


def follow_the_ring(page: Page) -> Tally:
    """Taps what is pointed at until the lesson ends, and skips no animation."""
    tally = Tally()
    while (task := page.locator(".dock [data-task]").get_attribute("data-task")) != "end":
        control = page.locator("[data-pointed]").element_handle()
        control.wait_for_element_state("stable")
        tally.lines.update(page.evaluate(_READ))
        control.click()
        tapped_at = time.monotonic()
        page.wait_for_function(_HAS_MOVED_ON, arg=[control, task])
        tally.taps += 1
        tally.watching_seconds += time.monotonic() - tapped_at
    tally.lines.update(page.evaluate(_READ))
    return tally


def main() -> None:
    print("game | steps | words | taps | seconds of animation | minutes")
    with rig() as running:
        for game, lesson in LESSONS.items():
            with running.browser.new_context(**SCREENS["short-phone"]) as context:
                page = context.new_page()
                page.goto(f"{running.server.url}/learn/{game}")
                tally = follow_the_ring(page)
            figures = (tally.words, tally.taps, f"{tally.watching_seconds:.0f}", f"{tally.minutes:.1f}")
            print(game, len(lesson.tasks), *figures, sep=" | ", flush=True)


if __name__ == "__main__":
    main()

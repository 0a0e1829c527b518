"""One person's page, in the words of the table."""

import re
import time

from playwright.sync_api import expect

from app.access.identity import COOKIE_NAME
from app.translations.languages import ENGLISH
from tests.browser.support import labels
from tests.support.client import Client, ok
from tests.support.servers import PATIENCE
from tests.support.staging import cookie


def starting(words):
    """A button's name goes on to its outcome, or to why it is dark."""
    # Words that only a screen reader gets are set off with a space.
    return re.compile(rf"^{re.escape(words).replace(',', ' ?,')}(?!\w)")


def unhurried_client(url):
    """A page can take as long as the server keeps an idle connection, so none is used twice."""
    client = Client(url)
    client.http.headers["Connection"] = "close"
    return client


def answer(seat, kind, **fields):
    """A rival takes the legal action of this type, with these keys."""
    listed = next(action for action in seat.snapshot()["legal"] if action["type"] == kind)
    ok(seat.act(listed | fields))


class Player:
    def __init__(self, page, url):
        self.page, self.url, self.seat, self.language = page, url, None, ENGLISH
        self.table = page.locator("main.table")
        self.dock = page.get_by_role("region", name="Your move")
        self.status = page.locator(".dock .status")
        self.log = page.locator(".side .log")
        self.sheet = page.get_by_role("dialog").last
        self.toast = page.locator(".toasts")
        self.offline = page.get_by_text("Offline. Reconnecting…")

    def reading(self, language):
        """From here on, buttons are still named in English, and are found in this language."""
        self.language = language
        self.dock = self.page.get_by_role("region", name=self.named("Your move"))
        return self

    def named(self, words):
        return starting(words) if self.language is ENGLISH else labels.starting_with(self.language, words)

    def sit(self, seat):
        self.page.context.add_cookies([cookie(seat, self.url)])
        return self.visit(seat)

    def enter_lobby(self, seat):
        self.seat = seat
        self.page.context.add_cookies([cookie(seat, self.url)])
        return self.follow_invite(seat.code)

    def follow_invite(self, code):
        self.page.goto(f"/r/{code}")
        expect(self.page.locator(".seats")).to_be_visible()
        return self

    def visit(self, seat, view=""):
        self.seat = seat
        self.page.goto(f"/r/{seat.code}{view}")
        return self.catch_up()

    def catch_up(self):
        """Until the page shows all that the server has committed."""
        seq = self.seat.snapshot()["seq"]
        self.page.wait_for_function(
            "(seq) => Number(document.querySelector('main.table')?.dataset.seq) >= seq", arg=seq
        )
        return self

    def token(self):
        """Of the one seat that this browser has taken."""
        [token] = [
            each["value"] for each in self.page.context.cookies() if COOKIE_NAME.fullmatch(each["name"])
        ]
        return token

    def new_tab(self):
        return Player(self.page.context.new_page(), self.url)

    def button(self, words):
        """In the sheet that is in front, or else on the page."""
        front = self.page.locator("body, dialog[open]").last
        return front.get_by_role("button", name=self.named(words))

    def press(self, *buttons):
        for label in buttons:
            self.button(label).click()
            # A sheet comes a frame after its tap.
            expect(self.page.locator(".dimming")).to_have_count(0)

    def double_click(self, label, then_on=None, meanwhile=lambda: None):
        """With a server so quick that the page has moved on before the second click."""
        self.press(label)
        meanwhile()
        self.expect_idle()
        self.button(then_on or label).hover()
        self.page.mouse.down(click_count=2)
        self.page.mouse.up(click_count=2)

    def take_a_seat(self, name):
        expect(self.page.locator("#screen .joining")).to_be_visible()
        self.field("Your name").fill(name)
        self.press("Take a seat")

    def choose(self, label):
        self.page.get_by_role("radio", name=label).click()

    def field(self, label):
        return self.page.get_by_role("textbox", name=label if self.language is ENGLISH else self.named(label))

    def cash(self, seat):
        return self.page.locator(f"[data-plate='{seat}'] .cash")

    def tile(self, space):
        return self.page.locator(f".board > [data-space='{space}']")

    def reads(self, words):
        expect(self.log).to_contain_text(words)

    def expect_dark(self, words, why):
        expect(self.button(words)).to_be_disabled()
        expect(self.button(words)).to_contain_text(why)

    def expect_idle(self):
        """Whatever this page has sent has been answered and shown."""
        expect(self.dock).to_have_attribute("aria-busy", "false")

    def expect_no_refusal(self):
        """Looked for once, since a toast would go by itself in the end."""
        self.expect_idle()
        assert self.toast.locator(".trouble").all_text_contents() == []

    def wait_until(self, condition):
        """The page is asked something each time round, since its routes run only then."""
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < give_up
            # Unlike `evaluate`, this outlasts a navigation.
            self.page.wait_for_function("() => true")

    def stop_time(self):
        """From here on, the page's timers and frames run only in `pass_time`."""
        clock = self.page.clock
        # A leap with the clock running would be a race, so it first stands at a time that cannot pass.
        now = self.page.evaluate("Date.now()") / 1000
        clock.set_fixed_time(now)
        clock.pause_at(now)
        clock.set_system_time(now)

    def pass_time(self, ms):
        self.page.clock.run_for(ms)

    def pass_time_until(self, status):
        """A millisecond at a time, so that waiting for the server uses up next to none."""
        self.wait_until(lambda: self.pass_time(1) or re.search(status, self.status.text_content()))

    def resume_time(self):
        self.page.clock.resume()

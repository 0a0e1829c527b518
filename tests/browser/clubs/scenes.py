"""A club's page, its sheets and its TV."""

from contextlib import contextmanager

from tests.browser.scenes import Scenes
from tests.support.client import Client, Seat, ok
from tests.support.clubs import stage_club, start_club, win

SCENES = Scenes("club-")
scene = SCENES.add
ON_A_TV = {"club-night", "club-to-join"}


def become(page, device):
    """The page's browser takes over a program's cookies."""
    cookies = [
        {"name": name, "value": value, "url": device.url} for name, value in device.http.cookies.items()
    ]
    page.context.add_cookies(cookies)


@contextmanager
def staged(viewer, as_member=True, **size):
    """Gives the club as its organiser sees it, and then opens its page."""
    with Client(viewer.server.url, True) as organiser:
        club = stage_club(viewer.server, organiser, names=viewer.names, **size)
        yield club
        if as_member and not viewer.tv:
            become(viewer.page, organiser)
    viewer.page.goto(f"{viewer.server.url}/c/{club.key}{'/tv' if viewer.tv else ''}")
    viewer.page.locator(".standings, .empty-board").wait_for()


def _open(viewer, button, title=None):
    viewer.press(button)
    viewer.page.get_by_role("dialog", name=viewer.label(title or button)).wait_for()


@scene
def night(viewer):
    """A full table and a second one, a struck game, and a request to organise."""
    with (
        staged(viewer, members=len(viewer.names), games=30) as club,
        Client(viewer.server.url, True) as phone,
    ):
        friend = club.seen_by(phone).join("<b>x</b>")
        win(club, (phone, "<b>x</b>"))
        full = friend.open_table(game="karmaka")
        for name in viewer.names[1:4]:
            Seat(viewer.client, full.code).invite(name)
        ok(friend.put("/request"))
        ok(club.put("/games/29/strike", reason="The cat sat on the phone"))
        ok(friend.post("/tables"))
    if not viewer.tv:
        viewer.page.locator(".struck").wait_for()


@scene
def to_join(viewer):
    """A visitor, just after a season has closed."""
    with staged(viewer, as_member=False, members=3, games=3) as club:
        ok(club.post("/seasons", season=1))


@scene
def membership(viewer):
    with staged(viewer, members=1, games=0):
        pass
    _open(viewer, "Your membership")


@scene
def organising(viewer):
    with staged(viewer, members=4, games=30):
        pass
    _open(viewer, "Organise the club")
    viewer.page.locator(".member-list button").last.click()
    viewer.page.locator(".picking").nth(1).wait_for()


@scene
def starting(viewer):
    """From a home page that lists a club already."""
    with Client(viewer.server.url, True) as organiser:
        start_club(organiser)[0].open_table()
        become(viewer.page, organiser)
    viewer.page.goto(viewer.server.url)
    viewer.page.locator("#clubs a").wait_for()
    _open(viewer, "Play every week? Start a club", "Start a club")

"""The shell's screens, and the game of Karobar behind them, staged for checks and for screenshots.

A scene is given a `Viewer` whose page is not yet open, and leaves it showing that screen.
"""

from app.api import cookies
from app.engine.karobar.views.traffic import landings_per_turn
from app.translations.languages import ENGLISH
from tests.browser.support import labels
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, D, E, F, Table
from tests.support.client import Seat, ok
from tests.support.staging import cookie, stage

LONG_NAMES = (
    "Grandmother Moneylender",
    "The Marvellous Mr Wombat",
    "नानी जी की बड़ी दुकान",
    "Admiral of the Sofa Seas",
    "Auntie from Upstairs",
    "Little Cousin Moneybags",
    "Professor Wrong Turning",
    "Uncle Who Reads the Map",
)


class Scenes(dict):
    """By the names of their functions."""

    def __init__(self, prefix=""):
        self.prefix = prefix

    def add(self, function):
        self[self.prefix + function.__name__.replace("_", "-")] = function
        return function


SCENES = Scenes()
scene = SCENES.add


class Viewer:
    """The page of seat A, or with `tv` the TV's."""

    def __init__(self, page, server, client, tv=False, names=LONG_NAMES, last_is_away=True, language=ENGLISH):
        self.page, self.server, self.client, self.tv, self.names = page, server, client, tv, names
        self.last_is_away, self.language = last_is_away, language
        page.context.add_cookies([{"name": cookies.LANGUAGE, "value": language.code, "url": server.url}])

    def label(self, *english, exact=False):
        return labels.label(self.language, *english, exact=exact)

    def enter(self, seat, wait_for):
        if seat.token and not self.tv:
            self.page.context.add_cookies([cookie(seat, self.server.url)])
        self.page.goto(f"{self.server.url}/r/{seat.code}{'/tv' if self.tv else ''}")
        self.page.locator(wait_for).first.wait_for(state="attached")

    def sit_at(self, table, **staging):
        names = self.names[: len(table.view().get("players") or table.view()["islands"])]
        seats = stage(self.server, self.client, table.state, names=names, events=table.history, **staging)
        for seat in seats[:-1] if self.last_is_away else seats:
            if seat.token:
                seat.connect()
        self.enter(seats[A], ".log li")
        return seats

    def press(self, *english, exact=False):
        """A TV has nothing to press, and shows the table as it is."""
        if not self.tv:
            self.page.get_by_role("button", name=self.label(*english, exact=exact)).last.click()


class Recorded(Table):
    """Keeps all its events, so that the log has something in it."""

    history = ()

    def act(self, seat, kind, **fields):
        super().act(seat, kind, **fields)
        self.history = (*self.history, *self.events)


def late_game(quarter=17):
    """A round has just been played, and A is to roll."""
    table = Recorded(6, "standard", quarter=quarter - 1)
    table.give(A, *k.FESTIVAL, buildings=1)
    table.give(A, k.NORTHWIND, k.LONDON, k.SEOUL)
    table.give(A, k.KOCHI, mortgaged=True)
    table.give(B, *k.HERITAGE, buildings=3)
    table.give(B, k.BENGALURU, k.SAN_FRANCISCO, k.POWER_GRID)
    table.give(C, *k.SUNLIT, buildings=2)
    table.give(C, k.EASTWIND, k.SOUTHWIND)
    table.give(D, *k.GLOBAL, buildings=2)
    table.give(D, k.PORTO)
    table.give(E, k.PARIS, k.FIBRE, passages={A: 2})
    table.give(E, k.ISTANBUL, mortgaged=True)
    table.give(F, k.DUBAI, k.SINGAPORE)
    for seat, cash in enumerate((1240, 2185, 640, 12310, 395, 730)):
        table.set(seat, cash=cash)
    table.set(E, balance=567, due=quarter + 2)
    table.give_pass(C)
    table.stack_headlines("festival-season")
    for space in (k.JAIPUR, k.LONDON, k.DUBAI, k.JAIPUR, k.LOUNGE, k.CAPE_TOWN):
        table.land_on(space)
        table.act(table.current, "end_turn")
    table.set(F, position=k.HOLD, held=True)
    for seat, nudges in enumerate((2, 0, 3, 1, 1, 0)):
        table.set(seat, nudges=nudges)
    table.state.landings = [round(96 * odds) + space % 3 for space, odds in enumerate(landings_per_turn())]
    return table


def landed(space, table=None, **player):
    table = table or late_game()
    table.set(A, **player)
    table.land_on(space, (3, 4))
    table.act(A, "keep")
    return table


@scene
def home(viewer):
    viewer.page.goto(viewer.server.url)


@scene
def unknown_room(viewer):
    viewer.page.goto(f"{viewer.server.url}/r/NOSUCH")


@scene
def manual_page(viewer):
    viewer.page.goto(f"{viewer.server.url}/rules/karobar")
    viewer.page.locator(".chapter").first.wait_for()


def _lobby_of(viewer, count):
    host = viewer.client.open_room(viewer.names[0])
    for name in viewer.names[1:count]:
        host.invite(name).connect()
    return host


@scene
def lobby(viewer):
    host = _lobby_of(viewer, 5)
    ok(host.post("/bots", level="normal"))
    viewer.enter(host, ".seat")


@scene
def joining(viewer):
    viewer.enter(Seat(viewer.client, _lobby_of(viewer, 2).code), ".seat")


@scene
def log(viewer):
    viewer.sit_at(late_game())
    viewer.press("Log", exact=True)


@scene
def menu(viewer):
    viewer.sit_at(late_game())
    viewer.press("Menu", exact=True)


@scene
def manual(viewer):
    menu(viewer)
    if not viewer.tv:
        viewer.page.get_by_role("dialog").get_by_role("button", name=viewer.label("How to play")).click()

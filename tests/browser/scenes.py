"""Every screen, staged late in a six-player game with long names, for checks and for screenshots.

A scene is given a `Viewer` whose page is not yet open, and leaves it showing that screen.
"""

from app.engine.karobar.traffic import landings_per_turn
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

SCENES = {}


def scene(function):
    SCENES[function.__name__.replace("_", "-")] = function
    return function


class Viewer:
    """The page of seat A, or with `tv` the TV's."""

    def __init__(self, page, server, client, tv=False, names=LONG_NAMES):
        self.page, self.server, self.client, self.tv, self.names = page, server, client, tv, names

    def enter(self, seat, wait_for):
        if seat.token and not self.tv:
            self.page.context.add_cookies([cookie(seat, self.server.url)])
        self.page.goto(f"{self.server.url}/r/{seat.code}{'/tv' if self.tv else ''}")
        self.page.locator(wait_for).first.wait_for(state="attached")

    def sit_at(self, table, **staging):
        names = self.names[: len(table.view().get("players") or table.view()["islands"])]
        seats = stage(self.server, self.client, table.state, names=names, events=table.history, **staging)
        for seat in seats[:-1]:
            if seat.token:
                seat.connect()
        self.enter(seats[A], ".log li")
        return seats

    def press(self, name, **options):
        """A TV has nothing to press, and shows the table as it is."""
        if not self.tv:
            self.page.get_by_role("button", name=name, **options).last.click()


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


def with_offers():
    table = late_game()
    passage = {"space": k.SAN_FRANCISCO, "landings": 2}
    table.offer(B, A, {"cash": 250, "passages": [passage]}, {"deeds": [k.SEOUL]})
    table.offer(D, E, {"nudges": 1}, {"deeds": [k.PARIS]})
    return table


def at_the_last_turn(quarter):
    table = late_game(quarter)
    for seat in range(6):
        table.set(seat, nudges=0, held=False)
    for space in (k.RIO, k.KYOTO, k.BARCELONA, k.TOKYO, k.PARIS):
        table.land_on(space)
        table.act(table.current, "end_turn")
    table.land_on(k.SINGAPORE)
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
def turn(viewer):
    viewer.sit_at(with_offers())


@scene
def nudge(viewer):
    table = late_game()
    table.land_on(k.MUMBAI - 1, (3, 4))
    viewer.sit_at(table)


@scene
def purchase(viewer):
    viewer.sit_at(landed(k.MUMBAI))


def _auction():
    table = landed(k.MUMBAI)
    table.act(A, "decline")
    for seat, amount in ((B, 300), (D, None), (F, 420)):
        table.bid(seat, amount)
    return table


@scene
def auction(viewer):
    viewer.sit_at(_auction())


@scene
def opening(viewer):
    table = _auction()
    table.bid(A, 350)
    table.bid(C, 180)
    seats = viewer.sit_at(table)
    ok(seats[E].act({"type": "pass", "auction": table.question["id"]}))
    viewer.page.locator(".sum:not(.later)").wait_for()


@scene
def flight(viewer):
    viewer.sit_at(landed(k.EASTWIND))


@scene
def dispatch(viewer):
    table = late_game()
    table.stack_dispatches("wedding-gifts")
    table.land_on(22, (3, 4))
    ok(viewer.sit_at(table)[A].act({"type": "keep"}))
    viewer.page.locator(".dispatch-card").wait_for()
    viewer.page.locator(".machine.approved").wait_for()


@scene
def exchange(viewer):
    viewer.sit_at(landed(k.EXCHANGE))
    viewer.press("Sell a deed")


@scene
def debt(viewer):
    viewer.sit_at(landed(k.KYOTO, cash=85, balance=640, due=21))


@scene
def debt_bank(viewer):
    debt(viewer)
    viewer.press("Choose how")


@scene
def bank(viewer):
    table = late_game()
    table.act(A, "borrow", amount=300)
    viewer.sit_at(table)
    viewer.press("Bank", exact=True)


@scene
def deed(viewer):
    viewer.sit_at(late_game())
    if not viewer.tv:
        viewer.page.locator(f".board > [data-space='{k.JAIPUR}']").click()


@scene
def holdings(viewer):
    viewer.sit_at(late_game())
    viewer.press("Deeds", exact=True)


@scene
def offers(viewer):
    viewer.sit_at(with_offers())
    viewer.press("Deals")


@scene
def deal_room(viewer):
    offers(viewer)
    viewer.press("Counter")
    viewer.press("Power Grid ₹160")
    if not viewer.tv:
        viewer.page.locator(".completes").wait_for()


@scene
def gazette(viewer):
    table = at_the_last_turn(18)
    table.stack_headlines("tech-ipo")
    ok(viewer.sit_at(table)[F].act({"type": "end_turn"}))
    viewer.page.locator(".gazette").wait_for()


@scene
def newsroom(viewer):
    table = late_game()
    table.give(D, *k.GLOBAL, buildings=3)
    landed(k.TOKYO, table, cash=0)
    table.act(A, "declare_bankruptcy")
    for seat in range(6):
        table.set(seat, nudges=0, held=False)
    table.next_quarter("tech-ipo")
    viewer.sit_at(table)


@scene
def bell(viewer):
    table = at_the_last_turn(20)
    table.act(F, "end_turn")
    viewer.sit_at(table)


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
        viewer.page.get_by_role("dialog").get_by_role("button", name="How to play").click()

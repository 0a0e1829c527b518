"""Karmaka's screens, late in a four-player game."""

from tests.browser.scenes import Scenes
from tests.engine.karmaka.table import APE, SNAKE, WOLF, A, B, C, D, Table
from tests.support.client import ok
from tests.support.staging import stage

SCENES = Scenes("karmaka-")
scene = SCENES.add


def late_game(seats=4, actor=A, **options):
    table = Table(seats, actor=actor, **options)
    lives = [
        {"hand": "destiny embody jubilee peek spite stolen-dreams", "deeds": "voyage swindle sowing mimic"},
        {"hand": "hells-heart crisis salvage", "deeds": "vengeance roulette panic", "rung": APE, "rings": 1},
        {"hand": "denial another-day", "deeds": "thievery peek destiny embody salvage crisis", "rung": WOLF},
        {"hand": "recycle", "rung": SNAKE, "rings": 3},
    ]
    for seat in range(seats):
        table.set(seat, **{"rung": WOLF, "rings": 2, "life": 4} | lives[seat])
    table.set_ruins("dwindle panic longevity thievery roulette")
    for seat in range(seats):
        table.set(seat, future=(seat + 2) % 4, deck=2 - seat % 2)
    table.begin(actor)
    table.history = table.events
    return table


def pick_up(viewer, card):
    viewer.press(card)


def foresee(viewer, card):
    pick_up(viewer, card)
    if not viewer.tv:
        viewer.page.locator(".foresight").wait_for()


@scene
def lobby(viewer):
    host = viewer.client.open_room(viewer.names[0], game="karmaka", sides="teams")
    for name in viewer.names[1:3]:
        host.invite(name).connect()
    viewer.enter(host, ".seat")


@scene
def teams(viewer):
    host = viewer.client.open_room(viewer.names[0], game="karmaka", sides="teams")
    for name in viewer.names[1:3]:
        host.invite(name).connect()
    ok(host.post("/bots"))
    viewer.enter(host, ".team")


@scene
def turn(viewer):
    viewer.sit_at(late_game())
    foresee(viewer, "Destiny")


@scene
def foresight(viewer):
    """The longest forecast: a Deed and a score for each of three rivals."""
    table = late_game()
    table.set(A, hand="vengeance destiny embody")
    viewer.sit_at(table)
    foresee(viewer, "Vengeance")


@scene
def duel(viewer):
    viewer.sit_at(late_game(2))


@scene
def aiming(viewer):
    table = late_game(teams=True)
    table.use("spite")
    viewer.sit_at(table)


@scene
def destiny(viewer):
    table = late_game(3)
    table.use("destiny")
    viewer.sit_at(table)
    if not viewer.tv:
        viewer.page.locator(".spread button").first.click()


@scene
def denial(viewer):
    """The longest button of all: Ruin and use, with a card's name."""
    table = late_game()
    table.set(A, hand="denial destiny stolen-dreams")
    table.use("denial")
    viewer.sit_at(table)
    pick_up(viewer, "Stolen Dreams")


@scene
def peek(viewer):
    table = late_game()
    table.use("peek", B)
    table.refuse()
    viewer.sit_at(table)


@scene
def offer(viewer):
    table = late_game(actor=B)
    table.use("hells-heart")
    played = table.events
    table.answer(A)
    table.history = played + table.events
    viewer.sit_at(table)


def eventful_round():
    """B hurts A and is about to win, C lays a last Deed, and D dies and climbs."""
    table = late_game(actor=B)
    table.set(B, hand="hells-heart", deck="")
    table.set(C, hand="denial", deck="")
    table.set(D, hand="", deck="", deeds="jubilee recycle salvage")
    table.history = []
    for step in (
        lambda: table.use("hells-heart"),
        lambda: table.answer(A),
        table.refuse,
        lambda: table.play("denial", "deed"),
    ):
        step()
        table.history += table.events
    return table


@scene
def recap(viewer):
    viewer.sit_at(eventful_round())
    if not viewer.tv:
        viewer.page.locator(".others-did").wait_for()


def _dying(**fields):
    table = late_game()
    table.set(A, hand="", deck="", **fields)
    table.begin(A)
    return table


@scene
def rings(viewer):
    viewer.sit_at(_dying(rung=APE))


@scene
def rebirth(viewer):
    seats = viewer.sit_at(_dying(deeds="voyage swindle mimic"))
    ok(seats[A].act({"type": "spend_rings"}))
    viewer.page.locator(".limbo .caption", has_text=viewer.label("Reborn as")).wait_for()


@scene
def ruins(viewer):
    viewer.sit_at(late_game())
    viewer.press("Ruins", exact=True)


@scene
def rival(viewer):
    viewer.sit_at(late_game())
    viewer.press(viewer.names[C])


@scene
def ending(viewer):
    """The last moves are made in the room, since a finale is made from its log."""
    table = late_game(actor=C)
    table.set(A, hand="", deck="", rung=APE)
    seats = stage(viewer.server, viewer.client, table.state, names=viewer.names[:4])
    ok(seats[D].act({"type": "resign"}))
    ok(seats[C].act({"type": "pass"}))
    ok(seats[A].act({"type": "spend_rings"}))
    viewer.enter(seats[A], ".award-slip")
    if viewer.tv:
        viewer.page.locator(".finale").get_by_role("button", name=viewer.label("See the table")).click()
    viewer.page.locator(".winning-life").wait_for()


@scene
def manual_page(viewer):
    viewer.page.goto(f"{viewer.server.url}/rules/karmaka")
    viewer.page.locator(".chapter").first.wait_for()

"""Karobar's screens, late in a six-player game."""

from tests.browser.scenes import Recorded, Scenes, landed, late_game
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, D, E, F
from tests.support.client import ok

SCENES = Scenes()
scene = SCENES.add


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


@scene
def purchase_short(viewer):
    viewer.sit_at(landed(k.MUMBAI, cash=17))
    viewer.press("Deeds", exact=True)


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
    viewer.press("Power Grid", "₹160")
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


def bazaar_game():
    """Four are playing, and A needs the next Lot."""
    table = Recorded(4, quarter=4, rules="bazaar", nudges=1)
    table.give(A, k.BENGALURU, k.SAN_FRANCISCO, k.JAIPUR, k.RIO, k.KYOTO, k.PORTO)
    table.give(B, k.NEW_ORLEANS, k.KOCHI, mortgaged=True)
    table.give(B, k.EDINBURGH, k.MARRAKESH, passages={C: 2})
    table.give(C, *k.SUNLIT, buildings=1)
    table.give(D, k.LONDON, k.NORTHWIND)
    table.set(D, balance=315, due=9)
    table.state.lot = k.SEOUL
    return table


def stopped_at(space, table):
    table.land_on(space, (3, 4))
    table.act(A, "keep")
    return table


@scene
def dealt_start(viewer):
    host = viewer.client.open_room(viewer.names[0], rules="bazaar")
    for name in viewer.names[1:6]:
        host.invite(name).connect()
    viewer.enter(host, ".seat")
    ok(host.post("/start"))
    viewer.page.locator(".dealt-start").wait_for()


def _before_the_lot():
    table = bazaar_game()
    for seat in range(4):
        table.set(seat, nudges=0)
    for _ in range(3):
        table.idle_turn()
    table.land_on(k.HOLD)
    table.stack_headlines("world-summit")
    return table


@scene
def lot_gazette(viewer):
    ok(viewer.sit_at(_before_the_lot())[D].act({"type": "end_turn"}))
    viewer.page.locator(".gazette").wait_for()


@scene
def lot(viewer):
    table = _before_the_lot()
    table.act(D, "end_turn")
    table.bid(C, 300)
    viewer.sit_at(table)


@scene
def ready_made(viewer):
    viewer.sit_at(stopped_at(k.HOLD, bazaar_game()))
    viewer.press("Deals")
    if not viewer.tv:
        viewer.page.locator(".offer").first.wait_for()


@scene
def mortgaged_offer(viewer):
    table = stopped_at(k.HOLD, bazaar_game())
    table.offer(B, A, {"deeds": [k.NEW_ORLEANS, k.EDINBURGH]}, {"cash": 120, "deeds": [k.PORTO]})
    viewer.sit_at(table)
    viewer.press("Deals")


@scene
def building(viewer):
    table = bazaar_game()
    table.give(A, *k.HERITAGE)
    table.set_headline("heritage-week")
    viewer.sit_at(stopped_at(k.HOLD, table))


@scene
def loan_due(viewer):
    table = late_game()
    viewer.sit_at(landed(k.HOLD, table, cash=60, balance=640, due=18))


@scene
def loan_due_bank(viewer):
    loan_due(viewer)
    viewer.press("Find the money")


@scene
def queued_in_doubt(viewer):
    table = bazaar_game()
    table.set(A, cash=0)
    table.land_on(k.BARCELONA, (3, 4))
    asha = viewer.sit_at(table)[A]
    viewer.press("Deeds", exact=True)
    viewer.press("Mortgage", "Bengaluru")
    viewer.press("Close")
    ok(asha.act({"type": "keep"}))
    viewer.page.locator(".demand").wait_for()


@scene
def bell_tie(viewer):
    table = Recorded(2, quarter=12)
    table.give(B, k.PARIS)
    table.set(B, cash=740)
    table.next_quarter()
    viewer.sit_at(table)

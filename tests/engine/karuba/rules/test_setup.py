from itertools import product

import pytest

from app.engine.chance import Chance
from tests.engine.karuba.table import GAME, LAYOUT, A, B, Table

PAIRS = set(product(range(10, 111, 10), repeat=2))
BANNED = {
    (10, 10), (10, 20), (10, 30), (20, 10), (20, 20), (30, 10),
    (90, 110), (100, 100), (100, 110), (110, 90), (110, 100), (110, 110),
}  # fmt: skip


class Lowest(Chance):
    def _next(self, below, purpose):
        return 0


def offered(table, seat):
    return {(pick["beach"], pick["jungle"]) for pick in table.legal(seat, "pick")}


def test_ku7_one_layout_serves_every_island_to_the_end():
    table = Table(layout=None, tiles=[1])
    for number, (colour, pair) in enumerate(LAYOUT.items()):
        table.pick(number % 2, colour, *pair)
    table.play({A: "A2", B: "A2"})
    assert table.destinations(A, "blue") == table.destinations(B, "blue") == {"A2"}
    table.play_out()
    assert {
        colour: (pair["beach"], pair["jungle"]) for colour, pair in table.view()["layout"].items()
    } == LAYOUT


@pytest.mark.parametrize(("beach", "jungle"), [(20, 90), (90, 30), (20, 30)])
def test_ku8_a_spot_holds_one_piece(beach, jungle):
    table = Table(layout=None)
    table.pick(A, "blue", 20, 30)
    assert table.refusal(B, "pick", colour="brown", beach=beach, jungle=jungle) == "spot_taken"


def test_ku8_both_spots_of_a_corner_may_be_used():
    table = Table(layout=None)
    table.pick(A, "blue", 50, 60)
    table.pick(B, "brown", 60, 70)
    assert list(table.view()["layout"]) == ["blue", "brown"]


def test_ku9_exactly_twelve_pairs_are_too_close():
    table = Table(layout=None)
    assert offered(table, A) == PAIRS - BANNED
    refusals = {
        table.refusal(A, "pick", colour="blue", beach=beach, jungle=jungle) for beach, jungle in BANNED
    }
    assert refusals == {"too_close"}


def test_ku9_other_colours_need_no_distance():
    table = Table(layout=None)
    table.pick(A, "blue", 10, 110)
    assert (110, 10) in offered(table, B)


@pytest.mark.parametrize(("seats", "pickers"), [(2, [0, 1, 0, 1]), (3, [0, 1, 2, 0]), (4, [0, 1, 2, 3])])
def test_ku10_the_seats_pick_in_turn_and_in_public(seats, pickers):
    table = Table.started(seats, setup="chosen")
    for seat, colour in zip(pickers, ["yellow", "blue", "purple", "brown"], strict=True):
        beach, jungle = LAYOUT[colour]
        assert (table.waiting_on, table.view()["picker"], table.view()["tile"]) == ([seat], seat, None)
        assert [other for other in range(seats) if table.legal(other)] == [seat]
        table.pick(seat, colour, beach, jungle)
        assert table.view()["layout"][colour] == {"beach": beach, "jungle": jungle}
        assert table.told("picked") == [
            {"type": "picked", "seat": seat, "colour": colour, "beach": beach, "jungle": jungle}
        ]
    assert (table.round, table.view()["picker"], table.waiting_on) == (1, None, list(range(seats)))


def test_ku10_a_pick_needs_its_turn_and_an_unused_colour():
    table = Table(layout=None)
    table.pick(A, "blue", 20, 30)
    assert table.refusal(A, "pick", colour="brown", beach=70, jungle=80) == "not_your_turn"
    assert table.refusal(B, "pick", colour="blue", beach=70, jungle=80) == "colour_taken"
    assert {pick["colour"] for pick in table.legal(B)} == {"brown", "purple", "yellow"}


def test_ku11_each_colour_in_turn_is_one_draw_among_the_pairs_still_allowed():
    chance = Lowest()
    state, events = GAME.start(2, {"setup": "random"}, chance)
    picked = [event.body for event in events if event.body["type"] == "picked"]
    assert [(each["seat"], each["colour"], each["beach"], each["jungle"]) for each in picked] == [
        (None, "blue", 10, 40),
        (None, "brown", 20, 30),
        (None, "purple", 30, 20),
        (None, "yellow", 40, 10),
    ]
    # After k picks, (11 - k)² pairs are free, less the banned ones among them.
    assert [draw.below for draw in chance.draws if draw.purpose == "layout"] == [109, 91, 74, 58]
    assert state.round == 1


def test_ku12_one_shuffle_gives_each_tile_once():
    orders = []
    for seed in range(2):
        table = Table.started(seed=seed)
        drawn = list(table.chance.draws)
        table.play_out()
        assert table.chance.draws == drawn
        assert [draw.below for draw in drawn if draw.purpose == "tiles"] == list(range(36, 1, -1))
        orders.append(table.view()["revealed"])
    assert orders[0] != orders[1]
    assert sorted(orders[0]) == sorted(orders[1]) == list(range(1, 37))

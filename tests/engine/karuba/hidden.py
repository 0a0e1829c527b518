"""Holds Karuba's part of the secrecy suites."""

from tests.engine.karuba.table import LAYOUT, A, B, C, Table, as_action
from tests.engine.secrecy import Secret

ROUND = 9
# For B: two placements, a move to a nugget, one that ends the game, and a pass.
CHOICES = ["D4", "A1", ("blue", "A2"), ("blue", "temple"), None]
PLACING, _, COLLECTING, ARRIVING, PASSING = CHOICES
WITHDRAW = {"type": "withdraw", "round": ROUND}


def probes(table):
    """Returns actions whose answers could give a secret away, legal or not."""
    return [
        *(as_action(choice, table.round) for choice in (*CHOICES, "A2", "Z9", ("brown", "A2"))),
        *(as_action(None, other) for other in (1, 36)),
        {"type": "withdraw", "round": table.round},
        {"type": "pick", "colour": "brown", "beach": 70, "jungle": 80},
        {"type": "resign"},
    ]


def near_the_end():
    table = Table(3, round=ROUND, tiles=[1])
    for seat in (A, B, C):
        table.lay(seat, A2=14)
    table.lay(B, B2=7, C2=8, C1=17)
    table.stand(B, blue="C2", brown="temple", purple="temple", yellow="temple")
    return table


def choosing(*choices):
    return [(B, as_action(choice, ROUND)) for choice in choices]


def first_to_choose(choice):
    return near_the_end(), choosing(choice)


def a_second_thought(choices):
    return near_the_end(), [*choosing(*choices), (A, as_action(PLACING, ROUND))]


def taken_back(choice):
    return near_the_end(), [*choosing(choice), (B, WITHDRAW), *choosing(choice)]


def a_round_with_the_rest_in_order(step):
    table = near_the_end()
    table.state.order[ROUND + 2 :] = table.state.order[ROUND + 2 :][::step]
    return table, [(seat, as_action(PLACING, ROUND)) for seat in (A, B, C)]


def the_next_tile(tile):
    table = near_the_end()
    table.stack(1, tile)
    return table, [(A, as_action(PLACING, ROUND))]


def a_pick_with_all_tiles_in_order(step):
    table = Table(3, layout=None)
    table.state.order = table.state.order[::step]
    beach, jungle = LAYOUT["blue"]
    return table, [(A, {"type": "pick", "colour": "blue", "beach": beach, "jungle": jungle})]


SECOND_THOUGHTS = [(PLACING, PLACING), (PLACING, ARRIVING), (COLLECTING, PASSING)]
SECRETS = [
    Secret("ku34_the_tile_order", [1, -1], a_round_with_the_rest_in_order),
    Secret("ku34_the_next_tile", [25, 32], the_next_tile),
    Secret("ku34_the_tile_order_in_the_setup", [1, -1], a_pick_with_all_tiles_in_order),
    Secret("ku35_a_choice", CHOICES, first_to_choose, [B]),
    Secret("ku35_a_replaced_choice", SECOND_THOUGHTS, a_second_thought, [B], (C, as_action(None, ROUND))),
    Secret("ku35_a_choice_withdrawn_and_made_again", [PLACING, ARRIVING], taken_back, [B]),
]

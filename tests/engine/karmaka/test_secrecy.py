"""Tests secrecy in every position of whole games, by dealing the hidden cards again."""

import random

import pytest

from app.engine.chance import HashChance
from tests.engine.karmaka.hidden import SECRETS
from tests.engine.karmaka.invariants import PACK
from tests.engine.karmaka.table import GAME, Table
from tests.engine.secrecy import World

GAMES = pytest.mark.parametrize(
    ("seats", "sides"), [(2, "single"), (3, "single"), (3, "teams"), (4, "teams")]
)


def positions(seats, sides):
    """Yields each position with the seat asked and a random answer, which is then given."""
    table, rng = Table.started(seats, sides=sides), random.Random(seats)
    while table.waiting_on:
        [seat] = table.waiting_on
        action = rng.choice(table.legal(seat))
        yield table, seat, action
        table.send(seat, action)


def redealt(state, rng, keeping):
    """Returns a copy in which the face-down cards have changed places, unless `keeping(seat, zone, card)`."""
    state = GAME.load(GAME.save(state))
    piles = {
        (None, "well"): state.well,
        (state.actor, "lifted"): state.resolving.lifted if state.resolving else [],
    }
    for seat, player in enumerate(state.players):
        piles |= {(seat, zone): getattr(player, zone) for zone in ("hand", "deck", "future")}
    places = [
        (pile, at) for key, pile in piles.items() for at, card in enumerate(pile) if not keeping(*key, card)
    ]
    cards = rng.sample([pile[at] for pile, at in places], len(places))
    for (pile, at), card in zip(places, cards, strict=True):
        pile[at] = card
    for player in state.players:
        player.hand.sort()
    return state


@GAMES
def test_km4_no_view_or_list_of_actions_depends_on_a_card_hidden_from_that_seat(seats, sides):
    rng = random.Random(0)
    for table, _, _ in positions(seats, sides):
        for seat in range(seats):
            twin = redealt(
                table.state, rng, lambda owner, zone, _, seat=seat: owner == seat and zone != "deck"
            )
            assert (GAME.view(twin, seat), GAME.legal(twin, seat)) == (table.view(seat), table.legal(seat))


@GAMES
def test_km4_no_preview_depends_on_a_card_hidden_from_that_seat(seats, sides):
    rng = random.Random(0)
    for table, seat, action in positions(seats, sides):
        if action["type"] == "play":
            twin = redealt(
                table.state, rng, lambda owner, zone, _, seat=seat: owner == seat and zone != "deck"
            )
            used, before = action | {"way": "ability"}, GAME.save(table.state)
            assert GAME.preview(twin, seat, used) == GAME.preview(table.state, seat, used)
            assert GAME.save(table.state) == before


@GAMES
def test_km19_whether_a_question_is_asked_and_its_id_depend_on_public_counts_alone(seats, sides):
    def outcome(state, seat, action):
        events = GAME.apply(state, seat, action, HashChance(b"twin"))
        shapes = [(event.body["type"], event.body.get("count"), event.audience) for event in events]
        return GAME.public_view(state)["question"], shapes

    rng = random.Random(0)
    for table, seat, action in positions(seats, sides):
        named = action.get("card")
        twin = redealt(table.state, rng, lambda owner, zone, card, named=named: card == named)
        same = GAME.load(GAME.save(table.state))
        ours, theirs = outcome(same, seat, action), outcome(twin, seat, action)
        # Denial runs the last card of a Hand unasked, and everyone is shown which it was.
        if GAME.public_view(same)["abilities"] == GAME.public_view(twin)["abilities"]:
            assert ours == theirs


@GAMES
def test_km6_a_card_is_named_by_its_kind_alone_and_a_hand_has_no_order_of_its_own(seats, sides):
    for table, seat, _ in positions(seats, sides):
        hands = [table.private(seat)["hand"], (table.private(seat)["glimpse"] or {"cards": []})["cards"]]
        assert hands == [sorted(hand) for hand in hands]
        assert {card for event in table.events for card in event.body.get("cards") or []} <= set(PACK)
        assert {key for event in table.told("moved") for key in event} <= {
            "type",
            "source",
            "to",
            "count",
            "cards",
        }


@pytest.mark.parametrize("secret", SECRETS, ids=lambda secret: secret.name)
def test_each_staged_secret_leaves_a_difference_to_hide(secret):
    worlds = [World(GAME, secret, value) for value in secret.values]
    assert len({(GAME.save(world.state), str(world.events)) for world in worlds}) == len(worlds)

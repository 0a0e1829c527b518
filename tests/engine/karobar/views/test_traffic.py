"""Tests the Markov chain behind each deed's traffic figure."""

import pytest

from app.engine.chance import HashChance
from tests.engine.karobar.table import AIRPORTS, GAME, MERIDIAN, MUMBAI, PORTO, SINGAPORE, SPECTATOR


def figures(name):
    return [space[name] for space in GAME.data()["board"]]


def test_traffic_is_each_spaces_share_of_all_landings():
    per_turn = figures("landings_per_turn")
    assert figures("traffic") == pytest.approx([each / sum(per_turn) for each in per_turn], abs=1e-5)


def test_the_cards_destinations_are_busier_than_their_neighbours():
    traffic = figures("traffic")
    assert traffic[MUMBAI] > 1.2 * traffic[SINGAPORE]
    assert traffic[MERIDIAN] > 1.2 * traffic[PORTO]


@pytest.mark.slow
def test_the_chain_agrees_with_the_engine_played_on_its_assumptions():
    chance, turns = HashChance(b"traffic"), 0
    state, _ = GAME.start(2, {"mode": "classic"}, chance)
    while turns < 40_000:
        state.headline = "all-quiet"
        for player in state.players:
            player.cash, player.nudges = 1000, 0
        # The chain draws from all sixteen cards.
        state.dispatches.discards += ["frequent-flyer"] * state.players[state.current].passes
        state.players[state.current].passes = 0
        seat = GAME.waiting_on(state)[0]
        action = GAME.passive(state, seat)
        if action["type"] == "fly":
            action["space"] = AIRPORTS[chance.draw(4, "airport")]
        # Buying skips the auction, which moves no piece.
        GAME.apply(state, seat, {"type": "buy"} if action["type"] == "decline" else action, chance)
        state.deeds.clear()
        turns += action["type"] == "end_turn"
    played = [count / turns for count in GAME.view(state, SPECTATOR)["landings"]]
    # Four standard errors for one space, and for the total.
    assert played == pytest.approx(figures("landings_per_turn"), abs=0.0034)
    assert sum(played) == pytest.approx(sum(figures("landings_per_turn")), abs=0.01)

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from app.bots import random_bot
from app.bots.karmaka import hard
from app.bots.karmaka.guessing import guess
from app.bots.karmaka.memory import Memory
from app.bots.matches import Match, observation
from app.engine.karmaka.cards import WHOLE_PACK
from tests.engine.karmaka.table import APE, GAME, ZONES, A, B, C, Table, holding


def eager(seen):
    """It uses more abilities than a random player, so more cards change places."""
    abilities = [action for action in seen.legal if action.get("way") == "ability"]
    return random_bot.choose(replace(seen, legal=seen.legal + abilities))


def positions(seats, seed):
    match = Match(GAME, [eager] * seats, seed, {"sides": "teams" if seed % 2 else "single"})
    while match.actions < 180 and (waiting_on := GAME.waiting_on(match.state)):
        yield match.state, match.observation(waiting_on[0])
        match.step()


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("missed", [0, 150], ids=["from the deal", "from mid-game"])
def test_km6_all_that_it_remembers_is_true(seats, missed):
    remembered = 0
    for state, seen in (each for seed in range(2) for each in positions(seats, seed)):
        memory = Memory([{"type": "joined"}, *seen.history[missed:]])
        for (zone, seat), pile in memory.piles.items():
            real = getattr(state if seat is None else state.players[seat], zone)
            assert len(pile) <= len(real)
            assert all(card in (None, true) for card, true in zip(pile[::-1], real[::-1], strict=False))
        for seat, player in enumerate(state.players):
            held, mingled = Counter(memory.hands[seat]), Counter(memory.mingled[seat])
            assert held <= Counter(player.hand)
            assert held + mingled <= Counter(player.hand + player.future)
            remembered += (held + mingled).total() * (seat != seen.seat)
    assert remembered > 50


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_guess_is_a_whole_pack_and_looks_the_same_from_the_seat(seats):
    for _, seen in positions(seats, seed=seats // 2):
        state = guess(seen, Memory(seen.history), Random(0))
        state.question = seen.view["question"]["id"]
        view, cards = GAME.view(state, seen.seat), state.well + state.ruins
        cards += [card for player in state.players for zone in ZONES for card in getattr(player, zone)]
        cards += state.resolving.centre + state.resolving.lifted if state.resolving else []
        assert sorted(cards) == sorted(WHOLE_PACK)
        assert {**view, "private": None} == {**seen.view, "private": None}
        assert all(action in GAME.legal(state, seen.seat) for action in seen.legal)


def answers(table, history):
    return [hard.choose(observation(GAME, table.state, A, history, seed)) for seed in range(4)]


@pytest.mark.parametrize(("strong", "weak"), [(B, C), (C, B)])
def test_km33_hard_spites_the_hand_in_which_peek_showed_the_winning_cards(strong, weak):
    table, history = holding("peek peek spite"), []
    table.set(strong, rung=APE, deeds="recycle", hand="voyage jubilee", deck="")
    table.set(weak, rung=APE, deeds="another-day", hand="transmigrate dwindle", deck="")
    for rival in (B, C):
        table.use("peek", rival)
        history += table.heard(A)
        table.refuse()
    table.use("spite")
    assert {answer["seat"] for answer in answers(table, history)} == {strong}


@pytest.mark.parametrize(("strong", "weak"), [(B, C), (C, B)])
def test_km15_hard_steals_back_the_better_of_two_cards_that_it_saw_accepted(strong, weak):
    table, history = holding("vengeance peek stolen-dreams"), []
    for card, rival in (("vengeance", strong), ("peek", weak)):
        table.to_play(A)
        table.set(B, deck=3)
        table.use(card, rival)
        table.accept()
        history += table.heard(A)
    table.use("stolen-dreams")
    assert {answer["seat"] for answer in answers(table, history)} == {strong}


def test_km34_every_guess_has_the_cards_that_destiny_put_back_on_the_well():
    table, history = Table(), []
    table.set(A, hand="destiny peek")
    table.stack("spite voyage mimic")
    table.use("destiny")
    for answer in (None, "mimic", "spite"):
        history += table.heard(A)
        table.answer(answer)
    history += table.heard(A)
    table.refuse()
    table.to_play(A)
    guesses = [guess(observation(GAME, table.state, A), Memory(history), Random(seed)) for seed in range(5)]
    assert [state.well[-3:] for state in guesses] == [["mimic", "spite", "voyage"]] * 5

"""Tests in seeded random play that what a game answers for a player is legal, and tells no secret."""

from collections import Counter
from random import Random

import pytest

from app.engine.chance import HashChance
from app.engine.contract import Refusal
from app.engine.length import Length
from app.games import GAMES
from tests.engine.random_play import hooks_for, is_listed, setups

GAMES_PLAYED = 6
MOST_ACTIONS = 400


def _karobar_secrets(state, _keeper, rng):
    for deck in (state.dispatches, state.headlines):
        rng.shuffle(deck.cards)
    envelopes = getattr(state.question, "envelopes", {})
    for seat in envelopes:
        envelopes[seat] = rng.choice([0, 10, 500])


def _karuba_secrets(state, _keeper, _rng):
    state.order[state.round :] = state.order[state.round :][::-1]


def _karmaka_secrets(state, keeper, rng):
    """Makes each hidden pile all of one kind, which is when a choice is most likely to vanish."""
    for seat, player in enumerate(state.players):
        for pile in (player.deck, *(() if seat == keeper else (player.hand, player.future))):
            pile[:] = [rng.choice(["peek", "spite"])] * len(pile)
    rng.shuffle(state.well)


def _karobar_standing(choices, rng):
    def amount(span):
        return rng.choice([None, span["min"], span["max"]]) if span else None

    return {
        "lots": [lot | {"amount": amount(lot["amount"])} for lot in choices["lots"]],
        "pass_on": [each["id"] for each in rng.sample(choices["pass_on"], 4)],
    }


def _karmaka_standing(choices, rng):
    cards, answers = choices["offers"]["cards"], choices["offers"]["answers"]
    return {"offers": {card: rng.choice(answers) for card in rng.sample(cards, 12)}, "spend_rings": True}


CHANGE_SECRETS = {"karobar": _karobar_secrets, "karuba": _karuba_secrets, "karmaka": _karmaka_secrets}
RANDOM_STANDING = {"karobar": _karobar_standing, "karmaka": _karmaka_standing}
EXPECTED = {"karobar": {"only", "standing"}, "karuba": {"only"}, "karmaka": {"standing"}}


def check_seat(game, state, seat, standing, rng):
    """Yields the kinds of answer that the seat has."""
    days, saved = game.over_days, game.save(state)
    only, ahead = days.only_answer(state, seat), days.standing_answer(state, seat, standing)
    for kind, action in (("only", only), ("standing", ahead)):
        if action:
            assert is_listed(action, game.legal(state, seat))
            yield kind
    assert days.standing_answer(state, seat, {}) is None
    changed = game.load(saved)
    CHANGE_SECRETS[game.id](changed, seat, rng)
    assert days.standing_choices(changed, seat) == days.standing_choices(state, seat)
    CHANGE_SECRETS[game.id](changed, None, rng)
    assert (days.only_answer(changed, seat), days.standing_answer(changed, seat, standing)) == (only, ahead)
    assert game.save(state) == saved


def play(game, seed):
    rng, chance, days = Random(seed), HashChance(bytes([seed])), game.over_days
    seats, options = rng.choice(setups(game))
    state, _ = game.start(seats, options, chance)
    hooks, standing = hooks_for(game)(game, rng, Counter()), [{} for _ in range(seats)]
    for _ in range(MOST_ACTIONS):
        if game.result(state):
            assert (standing, days.open_offers(state)) == ([{}] * seats, {})
            return
        for seat in game.waiting_on(state):
            yield from check_seat(game, state, seat, standing[seat], rng)
        seat, action = hooks.choose(state)
        if choices := days.standing_choices(state, seat):
            standing[seat] = days.read_standing(state, seat, RANDOM_STANDING[game.id](choices, rng))
        try:
            game.apply(state, seat, action, chance)
        except Refusal:
            continue
        standing = [days.still_standing(state, seat, kept) for seat, kept in enumerate(standing)]


@pytest.mark.parametrize("game_id", CHANGE_SECRETS)
def test_every_answer_that_is_given_for_a_player_is_legal_and_depends_on_no_secret(game_id):
    found = {kind for seed in range(GAMES_PLAYED) for kind in play(GAMES[game_id].game, seed)}
    assert found >= EXPECTED[game_id]


@pytest.mark.parametrize("game_id", CHANGE_SECRETS)
def test_every_table_has_an_estimate_that_grows_with_its_people(game_id):
    game = GAMES[game_id].game
    for seats, options in setups(game):
        days = [game.over_days.days(seats, people, options) for people in range(1, seats + 1)]
        assert days == sorted(days)
        assert days[0] == 1 < min(days[1:], default=2)


def test_a_room_without_some_option_has_an_estimate():
    karobar, karuba = (GAMES[game_id].game.over_days for game_id in ("karobar", "karuba"))
    assert karobar.days(3, 3, {"mode": "quick"}) == karobar.days(3, 3, {"mode": "quick", "rules": "book"})
    assert karuba.days(3, 3, {"challenge": "any"}) == karuba.days(3, 3, {"setup": "random"})


def test_a_long_estimate_is_rounded_to_five_days():
    assert [Length(5.6, 1, 0).days(6, people) for people in (1, 2, 3, 4, 5)] == [1, 6, 11, 15, 20]

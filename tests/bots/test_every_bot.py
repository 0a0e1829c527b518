"""Tests what holds for every level of every game."""

import copy
from itertools import pairwise

import pytest

from app.bots import random_bot
from app.bots.matches import Match, observation
from app.engine.chance import HashChance
from app.games import GAMES
from tests.engine.secrecy import World, every_secret

LEVELS = ["easy", "normal", "hard", "random"]


def minds(roster):
    """Returns everything that decides from an Observation, by name."""
    return dict(roster.levels) | ({"stand_in": roster.stand_in} if roster.stand_in else {})


def every_mind():
    return [(game_id, name) for game_id, entry in GAMES.items() for name in minds(entry.bots)]


def positions(entry, seats, seed, every):
    """Yields observations from a game of `normal` against `random`, which reaches odd corners."""
    bots = [(entry.bots.levels["normal"], random_bot.choose)[seat % 2] for seat in range(seats)]
    match = Match(entry.game, bots, seed, cues=entry.bots.cues)
    while waiting_on := entry.game.waiting_on(match.state):
        if match.actions % every == 0:
            yield match, match.observation(waiting_on[-1], seed=match.actions)
        match.step()


def try_out(match, seat, action):
    """Raises the refusal, if there is one."""
    game = match.game
    game.apply(game.load(game.save(match.state)), seat, action, HashChance(b"trial"))


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_has_the_four_levels(game_id):
    roster = GAMES[game_id].bots
    assert list(roster.levels) == LEVELS
    assert roster.searching <= set(LEVELS)


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("size", ["min_seats", "max_seats"])
@pytest.mark.slow
def test_the_quick_levels_play_a_whole_game_and_are_never_refused(game_id, size):
    game, roster = GAMES[game_id].game, GAMES[game_id].bots
    quick = [bot for name, bot in minds(roster).items() if name not in roster.searching]
    bots = [quick[seat % len(quick)] for seat in range(getattr(game, size))]
    match = Match(game, bots, size, cues=roster.cues).play()
    assert game.result(match.state).winners
    assert [bot_seat.refused for bot_seat in match.seats] == [0] * len(bots)


@pytest.mark.parametrize(("game_id", "name"), every_mind())
@pytest.mark.slow
def test_a_choice_is_allowed_repeatable_and_leaves_the_sight_as_it_was(game_id, name):
    entry = GAMES[game_id]
    bot, tried = minds(entry.bots)[name], 0
    for match, seen in positions(entry, 3, name, every=41 if name in entry.bots.searching else 17):
        before = copy.deepcopy(seen)
        action = bot(seen)
        assert seen == before
        assert bot(before) == action
        try_out(match, seen.seat, action)
        tried += 1
    assert tried >= 2


@pytest.mark.parametrize(("game", "secret"), every_secret())
def test_changing_what_a_bot_cannot_see_does_not_change_its_choice(game, secret):
    worlds = [World(game, secret, value) for value in secret.values[:2]]
    # With the secret's keeper to move, the others are asked all the same: they may act out of turn.
    strangers = [seat for seat in worlds[0].watchers[:-1] if seat not in secret.keepers]

    def choices(world):
        observations = [
            observation(
                game, world.state, seat, [each.body for each in world.events if each.is_for(seat)], seed=7
            )
            for seat in strangers
        ]
        bots = minds(GAMES[game.id].bots).values()
        return observations, [bot(seen) for seen in observations if seen.legal for bot in bots]

    for one, other in pairwise(map(choices, worlds)):
        assert one == other


@pytest.mark.parametrize("game_id", GAMES)
def test_advice_is_allowed_and_comes_with_one_line(game_id):
    entry, reasons = GAMES[game_id], set()
    for match, seen in positions(entry, 4, "advice", every=3):
        advice = entry.bots.advise(seen)
        try_out(match, seen.seat, advice.action)
        reasons.add(advice.reason)
    assert len(reasons) > 5
    assert [
        each for each in reasons if "\n" in each or len(each) > 140 or not each.endswith((".", "!"))
    ] == []

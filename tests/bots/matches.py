"""Games between bots, with no server."""

from collections import Counter

from app.bots.contract import Sight
from app.engine.chance import HashChance


def sight(game, state, seat):
    return Sight(
        seat, seat in game.waiting_on(state), game.view(state, seat), game.legal(state, seat), game.data()
    )


def play(game, players, seed, options=None, limit=5000):
    """The state at the end or after `limit` actions, and a count of those by type. A refusal is raised."""
    chance, taken = HashChance(str(seed).encode()), Counter()
    state, _ = game.start(len(players), game.settle_options(options or {}), chance)
    while (waiting_on := game.waiting_on(state)) and taken.total() < limit:
        action = players[waiting_on[0]](sight(game, state, waiting_on[0]))
        game.apply(state, waiting_on[0], action, chance)
        taken[action["type"]] += 1
    return state, taken


def win_share(game, bot, rival, seats, games):
    """Of one bot among rivals, with seats rotated and shared wins split. `rival` makes one from a seed."""
    won = 0
    for seed in range(games):
        players = [rival(f"{seed} {seat}") for seat in range(seats)]
        players[seed % seats] = bot
        winners = game.result(play(game, players, seed)[0]).winners
        won += (seed % seats in winners) / len(winners)
    return won / games

"""Measures Karmaka's bot. `python -m tests.bots.karmaka` prints the figures in docs/karmaka.md."""

import random
import time
from statistics import fmean, quantiles

from app.games import GAMES
from tests.bots import matches

GAME, NORMAL = GAMES["karmaka"].game, GAMES["karmaka"].bots.levels["normal"]


def at_random(seed):
    rng = random.Random(seed)
    return lambda seen: rng.choice(seen.legal)


def collector(_seed):
    """It never passes or uses an ability: each card is a Deed until the score is met, and then is saved."""

    def choose(seen):
        own = seen.view["players"][seen.seat]
        way = "deed" if own["score"] < own["needed"] else "future"
        return next((action for action in seen.legal if action.get("way") == way), seen.legal[0])

    return choose


def lengths(seats, games, bot=NORMAL):
    """For a table of bots, a game's mean decisions, cards played for an ability, and the winner's lives."""
    abilities = []

    def watched(seen):
        action = bot(seen)
        abilities.append(action.get("way") == "ability")
        return action

    states = [matches.play(GAME, [watched] * seats, seed)[0] for seed in range(games)]
    return {
        "decisions": len(abilities) / games,
        "abilities": sum(abilities) / games,
        "lives": fmean(state.players[GAME.result(state).winners[0]].life for state in states),
    }


def main():
    spent = []

    def timed(seen):
        began = time.process_time()
        action = NORMAL(seen)
        spent.append(1000 * (time.process_time() - began))
        return action

    for seats in (2, 3, 4):
        print(f"{seats} seats:", {name: round(mean, 1) for name, mean in lengths(seats, 200, timed).items()})
    print(f"ms a decision: mean {fmean(spent):.1f}, 99th percentile {quantiles(spent, n=100)[-1]:.1f}")
    for rival in (at_random, collector):
        print(f"win share against {rival.__name__}:", matches.win_share(GAME, NORMAL, rival, 2, games=400))


if __name__ == "__main__":
    main()

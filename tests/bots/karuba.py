"""Measures Karuba's bot. `python -m tests.bots.karuba` prints the figures in docs/karuba.md."""

import random
import time
from statistics import fmean, quantiles

from app.games import GAMES
from tests.bots import matches

GAME, NORMAL = GAMES["karuba"].game, GAMES["karuba"].bots.levels["normal"]


def at_random(seed):
    rng = random.Random(seed)
    return lambda seen: rng.choice(seen.legal)


def averages(seats, games, bot=NORMAL):
    """For a table of bots: an island's score and temples, a game's best score, and its rounds."""
    states = [matches.play(GAME, [bot] * seats, seed)[0] for seed in range(games)]
    islands = [island for state in states for island in state.islands]
    return {
        "score": fmean(island.score for island in islands),
        "temples": fmean(len(island.artifacts) for island in islands),
        "best": fmean(max(island.score for island in state.islands) for state in states),
        "rounds": fmean(state.round for state in states),
    }


def main():
    spent = []

    def timed(seen):
        began = time.process_time()
        action = NORMAL(seen)
        spent.append(1000 * (time.process_time() - began))
        return action

    for seats, games in ((1, 300), (4, 200)):
        print(
            f"{seats} seats:", {name: round(mean, 2) for name, mean in averages(seats, games, timed).items()}
        )
    print(f"ms a decision: mean {fmean(spent):.1f}, 99th percentile {quantiles(spent, n=100)[-1]:.1f}")
    print("win share against random:", matches.win_share(GAME, NORMAL, at_random, seats=2, games=200))


if __name__ == "__main__":
    main()

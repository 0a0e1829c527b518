"""Karobar's bot against weak rivals. `python -m tests.bots.karobar` prints its win shares."""

import random

from app.games import GAMES
from tests.bots import matches

GAME, NORMAL = GAMES["karobar"].game, GAMES["karobar"].bots.levels["normal"]


def passive(_):
    return lambda seen: seen.legal[0]


def at_random(seed):
    """Any answer to what it is asked, but no mortgage or loan, which would make it too easy to beat."""
    rng = random.Random(seed)

    def choose(seen):
        sensible = [
            each for each in seen.legal if each["type"] not in ("mortgage", "sell_building", "borrow")
        ]
        action = rng.choice(sensible)
        spans = action.get("vary", {}).items()
        return action | {
            key: rng.randrange(span["min"], span["max"] + 1, span["step"]) for key, span in spans
        }

    return choose


def play(players, seed, mode="quick", limit=5000):
    """The result, if one comes within `limit` actions, and a count of those by type."""
    state, taken = matches.play(GAME, players, seed, {"mode": mode}, limit)
    return GAME.result(state), taken


def win_share(rival, seats, games):
    return matches.win_share(GAME, NORMAL, rival, seats, games)


if __name__ == "__main__":
    for rival in (passive, at_random):
        print(rival.__name__, {seats: round(win_share(rival, seats, 400), 3) for seats in (2, 4, 6)})

"""Games of Karobar with no server. `python -m tests.bots.matches` prints the normal bot's win shares."""

import random
from collections import Counter

from app.bots.contract import Sight
from app.engine.chance import HashChance
from app.games import GAMES

GAME, NORMAL = GAMES["karobar"].game, GAMES["karobar"].bots.levels["normal"]


def sight(state, seat):
    return Sight(
        seat, seat in GAME.waiting_on(state), GAME.view(state, seat), GAME.legal(state, seat), GAME.data()
    )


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
    """The result, if one comes within `limit` actions, and a count of those by type. A refusal is raised."""
    chance, taken = HashChance(str(seed).encode()), Counter()
    state, _ = GAME.start(len(players), {"mode": mode}, chance)
    while (waiting_on := GAME.waiting_on(state)) and taken.total() < limit:
        action = players[waiting_on[0]](sight(state, waiting_on[0]))
        GAME.apply(state, waiting_on[0], action, chance)
        taken[action["type"]] += 1
    return GAME.result(state), taken


def win_share(rival, seats, games, mode="quick"):
    """Of one normal bot among rivals, with seats rotated and shared wins split."""
    won = 0
    for seed in range(games):
        players = [rival(f"{seed} {seat}") for seat in range(seats)]
        players[seed % seats] = NORMAL
        winners = play(players, seed, mode)[0].winners
        won += (seed % seats in winners) / len(winners)
    return won / games


if __name__ == "__main__":
    for rival in (passive, at_random):
        print(rival.__name__, {seats: round(win_share(rival, seats, 400), 3) for seats in (2, 4, 6)})

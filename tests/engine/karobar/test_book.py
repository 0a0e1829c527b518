"""By the book is the game of the first release, to the last event."""

import hashlib
import json
import random

import pytest

from app.engine.chance import HashChance
from tests.engine.karobar.table import GAME

RELEASED = {
    (2, "quick"): "c16dbb4868df723e",
    (4, "quick"): "ff9e3d128c95c9a9",
    (6, "standard"): "10c7e5ebb990b9d1",
    (3, "classic"): "e025329e981dc4dc",
}
"""These give the digest of each game's draws and events, as the first release played it."""


def digest(seats, mode):
    rng, chance = random.Random(f"{seats} {mode}"), HashChance(f"{seats} {mode}".encode())
    state, events = GAME.start(seats, GAME.settle_options({"mode": mode}), chance)
    for _ in range(1_500):
        if not (waiting_on := GAME.waiting_on(state)):
            break
        legal = GAME.legal(state, waiting_on[0])
        action = legal[int(rng.random() ** 2 * len(legal))]
        events += GAME.apply(state, waiting_on[0], action, chance)
    told = [[event.body for event in events], [draw.value for draw in chance.draws]]
    return hashlib.sha256(json.dumps(told, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize(("seats", "mode"), RELEASED)
def test_kb49_by_the_book_is_the_default_and_never_changes(seats, mode):
    assert digest(seats, mode) == RELEASED[seats, mode]

"""In every game, a clock starts again only for a new decision."""

import random
from collections import Counter

import pytest

from app.engine.contract import Refusal
from app.games import GAMES
from app.rooms.changes import clocks, lobby, playing
from app.rooms.model.draft import Draft, as_text, unwritten_row
from app.rooms.model.state import RoomState
from app.rooms.sync.views import views_of
from tests.engine.random_play import hooks_for
from tests.support.client import NAMES

MOST_MOVES = 400


def started(entry, seed):
    room = RoomState(f"{seed:064x}", entry.game.settle_options({}))
    draft = Draft(entry, unwritten_row(entry, "ABCDEF", room))
    for name in NAMES[:3]:
        lobby.join(draft, name)
    playing.start(draft, 1, None)
    return draft


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game_id", GAMES)
def test_no_round_of_moves_that_leads_back_to_a_decision_restarts_its_clock(game_id, seed):
    draft, restarts = started(GAMES[game_id], seed), Counter()
    hooks, before = hooks_for(draft.game)(draft.game, random.Random(seed), Counter()), views_of(draft)
    for _ in range(MOST_MOVES):
        if draft.room.status != "playing":
            break
        number, action = hooks.choose(draft.play)
        draft = Draft(draft.game_entry, draft.rows("{}")[0], idle=100)
        try:
            playing.move(draft, number + 1, None, action, None)
        except Refusal:
            continue
        after = views_of(draft)
        clocks.wind(draft, before, after, {})
        for seat in (draft.room.seats[each] for each in after.waiting_on):
            if seat.waited <= 0:
                passive = after.passive(seat.player)
                # A roll has no id, but each is drawn from a new place.
                restarts[
                    seat.player, as_text(passive.get("question", passive)), draft.room.chance_position
                ] += 1
        before = after
    assert restarts
    assert [decision for decision, count in restarts.items() if count > 1] == []

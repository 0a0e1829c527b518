"""Whatever a learner taps, each lesson comes to its end."""

import pytest

from app.engine.contract import Refusal
from app.games import GAMES, LESSONS
from app.lessons.script import GO_ON, matches
from tests.lessons.moves import accepted, attempt, moves_until, on_offer

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_every_accepted_move_leads_to_the_end(game):
    ways = [[]]
    for task in LESSONS[game].tasks:
        further = {}
        for moves in ways:
            choices = accepted(attempt(game, moves))
            assert choices, f"nothing can be done at {task.id}"
            for move in choices:
                table = attempt(game, [*moves, move]).table
                further[table.game.save(table.play)] = [*moves, move]
        ways = list(further.values())
    assert {attempt(game, moves).task for moves in ways} == {None}


def test_any_other_move_is_refused_with_what_to_do(game):
    moves = moves_until(game)
    for done, task in enumerate(LESSONS[game].tasks):
        tried = [*on_offer(attempt(game, moves[:done])), {"type": "resign"}, {}]
        for wrong in [move for move in tried if not matches(task.accepts, move)]:
            with pytest.raises(Refusal) as refusal:
                attempt(game, [*moves[:done], wrong])
            assert refusal.value.code == "not_in_lesson"
            assert refusal.value.message == (task.hint or task.ask or "Read this first, and then go on.")


def test_a_task_asks_for_something_unless_it_is_only_to_be_read(game):
    tasks = LESSONS[game].tasks
    assert [task.id for task in tasks if (task.ask is None) != (task.accepts == GO_ON)] == []
    assert len({task.id for task in tasks}) == len(tasks)


def test_one_learner_leaves_no_trace_for_the_next(game):
    first = attempt(game).positions
    moves = moves_until(game)
    assert attempt(game).positions == first
    assert attempt(game, moves).events == attempt(game, moves).events


def test_nothing_follows_the_last_task(game):
    with pytest.raises(Refusal, match="This lesson is over"):
        attempt(game, [*moves_until(game), GO_ON])

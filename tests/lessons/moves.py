"""Finds the moves that a lesson accepts, from what its learner is shown."""

from app.engine.contract import without_vary
from app.games import GAMES, LESSONS
from app.lessons.attempt import Attempt
from app.lessons.script import GO_ON, matches


def attempt(game, moves=()):
    return Attempt(GAMES[game], LESSONS[game], moves)


def on_offer(at):
    """Gives every move that the learner could send, with each amount that may be chosen."""
    yield GO_ON
    for action in at.positions[-1]["legal"]:
        if "vary" not in action:
            yield action
        for key, span in action.get("vary", {}).items():
            for value in range(span["min"], span["max"] + 1, span["step"]):
                yield without_vary(action) | {key: value}


def accepted(at):
    return [move for move in on_offer(at) if matches(at.task.accepts, move)]


def moves_until(game, task_id=None):
    """Gives the first accepted move of each task before that one, or of them all."""
    moves = []
    while (at := attempt(game, moves)).task and at.task.id != task_id:
        moves.append(accepted(at)[0])
    return moves

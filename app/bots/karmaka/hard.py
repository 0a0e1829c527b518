"""The `hard` bot: it plays each answer out in several guesses at the hidden cards, and takes the best."""

from collections.abc import Sequence
from random import Random

from app.bots.contract import Sight
from app.bots.karmaka.guessing import guess
from app.bots.karmaka.memory import Memory
from app.bots.karmaka.search import Search
from app.bots.karmaka.standing import TRAINED, Judge
from app.engine.contract import Json
from app.engine.karmaka.actions import Answer, read_action

HEATS = ((2, 4), (4, 2), (6, 1))
"""In each, the answers are tried in so many more guesses, and so many of them go through."""


def choose(sight: Sight, judge: Judge = TRAINED, heats: Sequence[tuple[int, int]] = HEATS) -> Json | None:
    if not sight.waited_on:
        return None
    whim, memory = Random(sight.whim), Memory(sight.history)
    search, answers = Search(judge, whim), [_answer(action) for action in sight.legal]
    odds = dict.fromkeys(range(len(answers)), 0.0)
    for guesses, go_through in heats:
        if len(odds) == 1:
            break
        for state in (guess(sight, memory, whim) for _ in range(guesses)):
            for each in odds:
                odds[each] += judge.odds(search.outcome(state, sight.seat, answers[each]), sight.seat)
        odds = {each: odds[each] for each in sorted(odds, key=odds.__getitem__, reverse=True)[:go_through]}
    return sight.legal[next(iter(odds))]


def _answer(action: Json) -> Answer:
    answer = read_action({**action, "question": None})
    assert isinstance(answer, Answer)
    return answer

"""The `hard` bot plays each answer out in several guesses at the hidden cards, and takes the best."""

from collections.abc import Sequence
from random import Random

from app.bots.contract import Observation
from app.bots.karmaka.evaluation import TRAINED, Judge
from app.bots.karmaka.guessing import guess
from app.bots.karmaka.memory import Memory
from app.bots.karmaka.search import Search
from app.engine.contract import Json
from app.engine.karmaka.actions import Answer, read_action

HEATS = ((2, 4), (4, 2), (6, 1))
"""Each pair gives how many more guesses the answers are tried in, and how many answers go through."""


def choose(
    observation: Observation, judge: Judge = TRAINED, heats: Sequence[tuple[int, int]] = HEATS
) -> Json | None:
    if not observation.waited_on:
        return None
    rng, memory = Random(observation.whim), Memory(observation.history)
    search, answers = Search(judge, rng), [_answer(action) for action in observation.legal]
    odds = dict.fromkeys(range(len(answers)), 0.0)
    for guesses, go_through in heats:
        if len(odds) == 1:
            break
        for state in (guess(observation, memory, rng) for _ in range(guesses)):
            for each in odds:
                odds[each] += judge.odds(
                    search.outcome(state, observation.seat, answers[each]), observation.seat
                )
        odds = {each: odds[each] for each in sorted(odds, key=odds.__getitem__, reverse=True)[:go_through]}
    return observation.legal[next(iter(odds))]


def _answer(action: Json) -> Answer:
    answer = read_action({**action, "question": None})
    assert isinstance(answer, Answer)
    return answer

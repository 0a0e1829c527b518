"""Lists everything that a seat may send now, with the passive action first."""

from msgspec import to_builtins

from app.engine.contract import Json
from app.engine.karmaka.rules import questions
from app.engine.karmaka.rules.flow import open_question
from app.engine.karmaka.state import State


def legal(state: State, seat: int) -> list[Json]:
    question = open_question(state)
    if question is None or seat != questions.asked(state, question):
        return []
    listed = [
        {**to_builtins(answer), "question": state.question} for answer in questions.answers(state, question)
    ]
    return [action for place, action in enumerate(listed) if action not in listed[:place]]

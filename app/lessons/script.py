"""Defines the data that a lesson is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from app.engine.contract import Json
from app.rooms.changes.lobby import BOT_NAMES

LEARNER, RIVAL = 0, 1
RIVAL_NAME = BOT_NAMES[0]

Pattern = Mapping[str, Any]
"""A pattern gives some keys of an action. A tuple or a range as a value allows any of its members."""

GO_ON = {"type": "go_on"}
"""This is the learner's move where there is only something to read. No game is sent it."""


def _allows(wanted: object, value: object) -> bool:
    if isinstance(wanted, range):
        # A range looks for anything but an int by going through all its members.
        return isinstance(value, int) and value in wanted
    return value in wanted if isinstance(wanted, tuple) else value == wanted


def matches(pattern: Pattern, action: Json) -> bool:
    return all(_allows(wanted, action.get(key)) for key, wanted in pattern.items())


@dataclass(frozen=True)
class Task:
    """A task tells one idea, and waits for one move."""

    id: str
    title: str
    text: str
    ask: str | None = None
    """This says what to do. A task without it is only to be read."""
    accepts: Pattern = field(default_factory=GO_ON.copy)
    hint: str | None = None
    """This answers any other move, where it helps more than saying `ask` again."""
    replies: Sequence[Pattern] = ()
    """The rival then makes these moves. They are fixed, so that what the next task says is true."""


@dataclass(frozen=True)
class Lesson:
    position: Any
    """This is the game's state, with the learner in the first seat and the rival in the second."""
    tasks: Sequence[Task]
    closing: str
    """This sums up how to play well, once the last task is done."""
    options: Mapping[str, str] = field(default_factory=dict)
    dice: Sequence[int] = ()

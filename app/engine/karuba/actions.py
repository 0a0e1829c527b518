"""Everything that a player can send."""

from typing import Annotated

from msgspec import Meta

from app.engine.contract import Action, ActionReader
from app.engine.karuba.components import Colour

Number = Annotated[int, Meta(ge=0, le=1_000)]
Name = Annotated[str, Meta(max_length=10)]


class Pick(Action, tag="pick"):
    """`pick` counts the setup's picks from 1. Without it, this is whichever is open."""

    colour: Colour
    beach: Number
    jungle: Number
    pick: Number | None = None


class InRound(Action):
    round: Number


class Place(InRound, tag="place"):
    cell: Name


class Move(InRound, tag="move"):
    colour: Colour
    to: Name
    """A cell, or `temple`."""


class Pass(InRound, tag="pass"):
    pass


class Withdraw(InRound, tag="withdraw"):
    pass


class Resign(Action, tag="resign"):
    pass


Choice = Place | Move | Pass

read_action = ActionReader[Action](Pick, Place, Move, Pass, Withdraw, Resign).read

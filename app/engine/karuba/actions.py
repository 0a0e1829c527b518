"""Defines everything that a player can send."""

from typing import Annotated

from msgspec import Meta

from app.engine.contract import Action, ActionReader
from app.engine.karuba.content.components import Colour

Number = Annotated[int, Meta(ge=0, le=1_000)]
Name = Annotated[str, Meta(max_length=10)]


class Pick(Action, tag="pick"):
    """Sets out one colour. `pick` counts the setup's picks from 1; without it, the open pick is meant."""

    colour: Colour
    beach: Number
    jungle: Number
    pick: Number | None = None


class InRound(Action):
    round: Number


class PlaceTile(InRound, tag="place"):
    cell: Name


class MoveExplorer(InRound, tag="move"):
    colour: Colour
    to: Name
    """This is a cell, or `temple`."""


class Pass(InRound, tag="pass"):
    pass


class Withdraw(InRound, tag="withdraw"):
    pass


class Resign(Action, tag="resign"):
    pass


RoundChoice = PlaceTile | MoveExplorer | Pass

read_action = ActionReader[Action](Pick, PlaceTile, MoveExplorer, Pass, Withdraw, Resign).read

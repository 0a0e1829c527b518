"""Every contestant plays this game: four seats take turns to claim a market, and each has a secret.

bench/peers/toy.js is the same game.
"""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from app.engine.chance import Chance
from app.engine.contract import (
    Action,
    ActionReader,
    Choice,
    Event,
    Game,
    Json,
    Option,
    Piece,
    Refusal,
    Result,
    varying,
)

SEATS, CELLS = 4, 64
SHORT, USUAL, LONG = 4, 100, 2000
"""A game has this many moves."""


class Claim(Action, tag="claim"):
    cell: Annotated[int, Meta(ge=0, lt=CELLS)]


class Cell(Struct):
    id: int
    name: str
    owner: int
    level: int
    value: int


class State(Struct):
    cells: list[Cell]
    scores: list[int]
    secrets: list[int]
    left: int
    turn: int = 0


_ACTIONS = ActionReader(Claim)
_LENGTHS = tuple(Choice(str(moves), str(moves), "") for moves in (SHORT, USUAL, LONG))


class Toy(Game[State]):
    id = "toy"
    title = "Toy"
    blurb = "Claim the markets."
    min_seats = max_seats = SEATS
    pieces = tuple(Piece(colour, colour.title()) for colour in ("red", "green", "blue", "gold"))
    options: Mapping[str, Option] = {"moves": Option("Moves", str(USUAL), _LENGTHS)}
    rules_version = state_format = 1
    state_type = State

    def data(self) -> Json:
        return {}

    def start(self, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[State, list[Event]]:
        cells = [Cell(number, f"Market {number}", -1, 0, 100 + number) for number in range(CELLS)]
        return State(cells, [0] * seats, list(range(seats)), int(options["moves"])), []

    def waiting_on(self, state: State) -> list[int]:
        return [state.turn] if state.left else []

    def legal(self, state: State, seat: int) -> list[Json]:
        return [varying({"type": "claim"}, "cell", 0, CELLS - 1, 1)] if seat in self.waiting_on(state) else []

    def apply(self, state: State, seat: int, action: Json, chance: Chance) -> list[Event]:
        cell = state.cells[_ACTIONS.read(action).cell]
        if seat not in self.waiting_on(state):
            raise Refusal("not_your_turn", "It is not your turn.")
        cell.owner = seat
        cell.level += 1
        state.scores[seat] += cell.value
        state.left -= 1
        state.secrets[seat] = (state.secrets[seat] * 31 + cell.id + 1) % 9973
        state.turn = (seat + 1) % SEATS
        return [Event({"type": "claimed", "seat": seat, "cell": cell.id})]

    def public_view(self, state: State) -> Json:
        return {"cells": state.cells, "scores": state.scores, "left": state.left, "turn": state.turn}

    def private_view(self, state: State, seat: int) -> Json:
        return {"secret": state.secrets[seat]}

    def result(self, state: State) -> Result | None:
        if state.left:
            return None
        return Result.ranked([(score,) for score in state.scores], list(state.scores), "last_move")

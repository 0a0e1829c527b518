"""A second game, which the server has never heard of.

Each round everyone picks a number in secret, then a die is rolled, and those who picked it score. Anyone may
`shout` at any time, so the rules alone never stop a repeated action.
"""

from typing import Annotated

from msgspec import Meta, Struct

from app.bots.contract import Advice, Roster
from app.engine.contract import (
    Action,
    ActionReader,
    Choice,
    Event,
    Game,
    Option,
    Piece,
    Refusal,
    Result,
    varying,
)
from app.rooms.catalogue import GameEntry

PICK = {"type": "pick", "number": 1}
SHOUT = {"type": "shout", "words": "Ho!"}


class Pick(Action, tag="pick"):
    number: Annotated[int, Meta(ge=1, le=6)]


class Shout(Action, tag="shout"):
    words: str


class State(Struct):
    rounds: int
    scores: list[int]
    picks: dict[int, int] = {}
    shouts: int = 0


class Hunch(Game[State]):
    id = "hunch"
    title = "Hunch"
    blurb = "Guess the die."
    min_seats, max_seats = 2, 3
    pieces = tuple(Piece(colour, colour.title()) for colour in ("red", "green", "blue"))
    options = {"rounds": Option("Rounds", "2", (Choice("2", "Two", ""), Choice("5", "Five", "")))}  # noqa: RUF012
    rules_version = state_format = 1
    state_type = State

    def data(self):
        return {"faces": 6}

    def start(self, seats, options, chance):
        return State(int(options["rounds"]), [0] * seats), [Event({"type": "began"})]

    def waiting_on(self, state):
        return [seat for seat in range(len(state.scores)) if state.rounds and seat not in state.picks]

    def legal(self, state, seat):
        return [varying(PICK, "number", 1, 6, 1)] if seat in self.waiting_on(state) else []

    def apply(self, state, seat, action, chance):
        action = ActionReader(Pick, Shout).read(action)
        if isinstance(action, Shout):
            state.shouts += 1
            return [Event({"type": "shouted", "words": action.words})]
        if seat not in self.waiting_on(state):
            raise Refusal("not_your_turn", "You have picked already.")
        state.picks[seat] = action.number
        events = [Event({"type": "picked", "number": action.number}, (seat,))]
        if not self.waiting_on(state):
            die = chance.die()
            state.scores = [score + (state.picks[seat] == die) for seat, score in enumerate(state.scores)]
            state.rounds, state.picks = state.rounds - 1, {}
            events.append(Event({"type": "rolled", "die": die}))
        return events

    def preview(self, state, seat, action):
        return {"odds": 6}

    def public_view(self, state):
        return {"rounds": state.rounds, "scores": list(state.scores), "shouts": state.shouts}

    def private_view(self, state, seat):
        return {"pick": state.picks.get(seat)}

    def result(self, state):
        places = [1 + sum(other > score for other in state.scores) for score in state.scores]
        winners = [seat for seat, place in enumerate(places) if place == 1]
        return None if state.rounds else Result(winners, list(state.scores), "last_round", places)


def _always_six(observation):
    return {"type": "pick", "number": 6}


def _always_two(observation):
    return {"type": "pick", "number": 2}


def _advise(observation):
    return Advice(_always_six(observation), "Pick six: it feels lucky.")


TOY = GameEntry(
    Hunch(), Roster({"normal": _always_six}, {"rolled": 2.0}, stand_in=_always_two, advise=_advise)
)

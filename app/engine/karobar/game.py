"""Karobar behind the game contract."""

from collections.abc import Mapping, Sequence

from app.engine.chance import Chance
from app.engine.contract import Choice, Event, Game, Json, Option, Piece, Result, Shown, Step, View
from app.engine.karobar import amounts, data, flow, legal, previews, quarters, story, timing, view, worth
from app.engine.karobar.cards import DISPATCHES, HEADLINES
from app.engine.karobar.estate import estate_of, estates_of
from app.engine.karobar.play import Play
from app.engine.karobar.state import MODES, Deck, Player, State

_PIECES = ("elephant", "camel", "rickshaw", "kettle", "dhow", "lantern")

_MODE = Option(
    "Length",
    "quick",
    tuple(
        Choice(key, key.title(), f"{mode.quarters} Quarters" if mode.quarters else "Last one standing")
        for key, mode in MODES.items()
    ),
)


class Karobar(Game[State]):
    id = "karobar"
    title = "Karobar"
    blurb = "Buy, build and bargain over the world's cities, with sealed bids and a Closing Bell."
    min_seats = 2
    max_seats = 6
    pieces = tuple(Piece(piece, piece.title()) for piece in _PIECES)
    options: Mapping[str, Option] = {"mode": _MODE}
    rules_version = 1
    state_format = 1
    state_type = State

    def data(self) -> Json:
        return data.fixed_data()

    def start(self, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[State, list[Event]]:
        mode = options["mode"]
        first = chance.draw(seats, "first_player")
        state = State(
            mode=mode,
            players=[Player(amounts.STARTING_CASH, MODES[mode].nudges) for _ in range(seats)],
            first=first,
            current=first,
            dispatches=Deck(chance.shuffled(DISPATCHES, "dispatches")),
            headlines=Deck(chance.shuffled(HEADLINES, "headlines")),
        )
        play = Play(state, chance)
        play.tell("began", first=first, mode=mode)
        quarters.open_quarter(play)
        flow.settle(play)
        return state, play.events

    def waiting_on(self, state: State) -> list[int]:
        return timing.waiting_on(state)

    def legal(self, state: State, seat: int) -> list[Json]:
        return legal.legal(state, seat, estate_of(state, seat), seat in timing.waiting_on(state))

    def apply(self, state: State, seat: int, action: Json, chance: Chance) -> list[Event]:
        play = Play(state, chance)
        flow.act(play, seat, flow.read_action(action))
        flow.settle(play)
        return play.events

    def preview(self, state: State, seat: int, action: Json) -> Json:
        return previews.preview(state, seat, flow.read_action(action))

    def public_view(self, state: State) -> View:
        return view.public_view(state, estates_of(state))

    def private_view(self, state: State, seat: int) -> View:
        return view.private_view(state, seat, estate_of(state, seat), worth.net_worths(state))

    def show(self, state: State, seats: int, before: Shown | None = None) -> Shown:
        return view.show(state, before)

    def result(self, state: State) -> Result | None:
        return worth.result(state)

    def story(self, steps: Sequence[Step], result: Result) -> Json:
        return story.told(steps, result)

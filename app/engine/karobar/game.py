"""Implements the game contract for Karobar."""

from collections.abc import Mapping, Sequence

import msgspec

from app.engine.chance import Chance
from app.engine.contract import (
    Choice,
    Event,
    Game,
    Json,
    Option,
    Piece,
    RecordKind,
    Result,
    Shown,
    Step,
    View,
)
from app.engine.finale import Finale
from app.engine.karobar import length
from app.engine.karobar.content.cards import DISPATCHES, HEADLINES
from app.engine.karobar.content.numbers import MODES, numbers_for
from app.engine.karobar.over_days import KarobarOverDays
from app.engine.karobar.rules import flow, legal
from app.engine.karobar.rules.core import timing, worth
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.rules.property import bazaar
from app.engine.karobar.rules.turns import quarters
from app.engine.karobar.state import Deck, Player, State
from app.engine.karobar.story import figures, records
from app.engine.karobar.story.finale import finale_of
from app.engine.karobar.views import cache, data, previews, view
from app.engine.karobar.views.portfolio import portfolio_of
from app.engine.length import Estimate
from app.phrases import t, tc, tn

_PIECES = (
    Piece("elephant", t("Elephant")),
    Piece("camel", t("Camel")),
    Piece("rickshaw", t("Rickshaw")),
    Piece("kettle", t("Kettle")),
    # Translators: A piece that a player can choose: a sailing boat.
    Piece("dhow", t("Dhow")),
    Piece("lantern", t("Lantern")),
)

_MODE_NAMES = {
    "quick": tc("length of a game", "Quick"),
    "standard": tc("length of a game", "Standard"),
    "classic": tc("length of a game", "Classic"),
}
_MODE = Option(
    tc("length of a game", "Length"),
    "quick",
    tuple(
        Choice(
            key,
            _MODE_NAMES[key],
            tn("{count} Quarter", "{count} Quarters", mode.quarters)
            if mode.quarters
            else t("Last one standing"),
        )
        for key, mode in MODES.items()
    ),
)
_RULES = Option(
    t("Rules"),
    "book",
    (
        # Translators: The name of a set of rules.
        Choice("bazaar", t("Bazaar"), t("Start with cities, and bid every Quarter")),
        # Translators: The name of a set of rules: as the rulebook has them.
        Choice("book", t("By the book"), t("Start with cash, and buy as you land")),
    ),
    preselected="bazaar",
)


class Karobar(Game[State]):
    id = "karobar"
    # Translators: A game's name. Write it in your own script, and do not translate it.
    title = t("Karobar")
    blurb = t("Buy, build and bargain over the world's cities, with sealed bids and a Closing Bell.")
    min_age = 10
    """Sealed bids, loans and percentages need the sums that children learn at about this age."""
    # Translators: Three words on a game's card, for what it is like to play.
    feel = (t("Lively"), t("Haggling"), t("Some luck"))
    min_seats = 2
    max_seats = 6
    pieces = _PIECES
    options: Mapping[str, Option] = {"rules": _RULES, "mode": _MODE}
    later_options = ("rules",)
    rules_version = 1
    state_format = 2
    view_format = 2
    state_type = State
    record_kinds: Mapping[str, RecordKind] = records.KINDS
    over_days = KarobarOverDays()

    def data(self) -> Json:
        return data.fixed_data()

    def phrased_data(self) -> Json:
        return data.phrased_data()

    def start(self, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[State, list[Event]]:
        mode, rules = options["mode"], options.get("rules", _RULES.default)
        numbers = numbers_for(rules, mode, seats)
        first = chance.draw(seats, "first_player")
        state = State(
            mode=mode,
            rules=rules,
            numbers=numbers,
            players=[
                Player(numbers.worth, numbers.nudges_at((seat - first) % seats, seats))
                for seat in range(seats)
            ],
            first=first,
            current=first,
            dispatches=Deck(chance.shuffled(DISPATCHES, "dispatches")),
            headlines=Deck(chance.shuffled(HEADLINES, "headlines")),
        )
        play = Play(state, chance)
        play.tell("began", first=first, mode=mode)
        bazaar.deal_cities(play)
        quarters.open_quarter(play)
        flow.settle(play)
        return state, play.events

    def upgrade(self, saved: bytes, state_format: int) -> bytes:
        """Format 1 had no choice of rules, so its games are by the book."""
        if state_format != 1:
            return super().upgrade(saved, state_format)
        state = msgspec.json.decode(saved)
        numbers = numbers_for("book", state["mode"], len(state["players"]))
        return msgspec.json.encode(state | {"rules": "book", "numbers": numbers})

    def first_seat(self, state: State) -> int:
        return state.first

    def waiting_on(self, state: State) -> list[int]:
        return timing.waiting_on(state)

    def legal(self, state: State, seat: int) -> list[Json]:
        return legal.legal(state, seat)

    def apply(self, state: State, seat: int, action: Json, chance: Chance) -> list[Event]:
        play = Play(state, chance)
        flow.act(play, seat, flow.read_action(action))
        flow.settle(play)
        return play.events

    def preview(self, state: State, seat: int, action: Json) -> Json:
        return previews.preview(state, seat, flow.read_action(action))

    def public_view(self, state: State) -> View:
        portfolios = [portfolio_of(state, seat) for seat in range(len(state.players))]
        return view.public_view(state, portfolios, worth.everyones_worth(state))

    def private_view(self, state: State, seat: int) -> View:
        return view.private_view(state, seat, portfolio_of(state, seat), worth.net_worths(state))

    def show(self, state: State, seats: int, before: Shown | None = None) -> Shown:
        return cache.show(state, before)

    def result(self, state: State) -> Result | None:
        return worth.result(state)

    def story(self, steps: Sequence[Step], result: Result) -> Json:
        return figures.story_figures(steps, result)

    def finale(self, steps: Sequence[Step], result: Result) -> Finale:
        return finale_of(steps, result)

    def estimate(self, seats: int, people: int, options: Mapping[str, str]) -> Estimate:
        return length.estimate(seats, people, options)

    def records(self, steps: Sequence[Step], result: Result) -> Mapping[str, list[int]]:
        return records.bests(steps, result)

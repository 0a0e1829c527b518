"""Offers and makes flights between airports (KB-21)."""

from app.engine.karobar import actions
from app.engine.karobar.agenda import FlightQuestion
from app.engine.karobar.content import amounts
from app.engine.karobar.content.amounts import scaled
from app.engine.karobar.content.board import AIRPORTS
from app.engine.karobar.rules.core import headlines, timing
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.rules.core.refusals import refusal
from app.engine.karobar.rules.turns import movement
from app.engine.karobar.state import State
from app.phrases import t


def fares(state: State, free: bool) -> dict[int, int]:
    """Returns the current player's fare to each other airport."""
    seat = state.current
    here = state.players[seat].position
    fare = scaled(amounts.FARE, headlines.factor(state, "fares"))
    return {
        airport: 0 if free or seat in (state.owner(here), state.owner(airport)) else fare
        for airport in AIRPORTS
        if airport != here
    }


def affordable(state: State, free: bool) -> list[int]:
    cash = state.players[state.current].cash
    return [airport for airport, fare in fares(state, free).items() if fare <= cash]


def offer_flight(play: Play, free: bool = False) -> None:
    if headlines.flights_grounded(play.state):
        play.tell("grounded", seat=play.state.current)
    elif affordable(play.state, free):
        play.then(FlightQuestion(play.new_id(), play.state.current, free))


def stay(play: Play, seat: int, action: actions.Stay) -> None:
    if timing.open_question(play.state, seat, action, FlightQuestion).free:
        raise refusal("not_now", t("A Free Flight must be taken. Pick an airport."))
    play.answered()


def fly(play: Play, seat: int, action: actions.Fly) -> None:
    question = timing.open_question(play.state, seat, action, FlightQuestion)
    fare = fares(play.state, question.free).get(action.space)
    if fare is None:
        raise refusal("no_such_flight")
    if fare > play.player.cash:
        raise refusal("not_enough_cash")
    play.answered()
    play.pay(seat, play.state.owner(action.space), fare, "fare", action.space)
    movement.fly_to(play, action.space)

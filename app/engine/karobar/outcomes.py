"""What a landing would cost or offer, so that a choice shows its outcome before it is made."""

from app.engine.contract import Json
from app.engine.karobar import amounts, flights, landing, movement, rent
from app.engine.karobar.board import BOARD, SIZE
from app.engine.karobar.state import State


def outcome(state: State, space: int) -> Json:
    """For the current player: `kind` says what happens, and `amount` is the price or the cost."""
    seat, kind, deed = state.current, BOARD[space].kind, state.deeds.get(space)

    def told(what: str, amount: int = 0) -> Json:
        return {"space": space, "kind": what, "amount": amount}

    if deed is None:
        if BOARD[space].price:
            return told("for_sale", BOARD[space].price)
        costs = {
            "duty": amounts.CUSTOMS_DUTY,
            "levy": landing.port_levy(state, seat),
            "audit": amounts.AUDIT_FINE,
        }
        return told(kind, costs.get(kind, 0))
    if deed.owner == seat:
        return told("own")
    if deed.mortgaged:
        return told("mortgaged")
    return told("passage") if seat in deed.passages else told("rent", rent.rent_due(state, seat, space))


def nudge_outcomes(state: State) -> list[Json]:
    start, total = state.players[state.current].position, sum(state.dice or ())
    return [
        {
            **outcome(state, (start + total + by) % SIZE),
            "by": by,
            "meridian": movement.meridian_pay(start, total + by),
        }
        for by in (-1, 0, 1)
    ]


def flight_outcomes(state: State, free: bool) -> list[Json]:
    return [{**outcome(state, airport), "fare": fare} for airport, fare in flights.fares(state, free).items()]

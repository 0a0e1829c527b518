"""Works out what a landing would cost or offer, so that a choice shows its outcome before it is made."""

from app.engine.contract import Json
from app.engine.karobar.content import amounts
from app.engine.karobar.content.board import BOARD, SIZE
from app.engine.karobar.rules.property import rent
from app.engine.karobar.rules.turns import flights, landing, movement
from app.engine.karobar.state import State


def outcome(state: State, space: int) -> Json:
    """Describes the current player's landing: `kind` is what happens, and `amount` the price or cost."""
    seat, kind, deed = state.current, BOARD[space].kind, state.deeds.get(space)

    def told(what: str, amount: int = 0) -> Json:
        return {"space": space, "kind": what, "amount": amount}

    if space == state.lot:
        return told("lot")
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
    player, total = state.players[state.current], sum(state.dice or ())
    fewer, kept, more = (
        {
            **outcome(state, (player.position + total + by) % SIZE),
            "by": by,
            "meridian": movement.meridian_pay(player.position, total + by),
        }
        for by in (-1, 0, 1)
    )
    if kept["kind"] == "lounge" and player.nudges == amounts.MAX_NUDGES:
        kept["wasted"] = True
    return [fewer, kept, more]


def flight_outcomes(state: State, free: bool) -> list[Json]:
    return [{**outcome(state, airport), "fare": fare} for airport, fare in flights.fares(state, free).items()]

"""Collects the loans that have fallen due (KB-35)."""

from app.engine.karobar.content.board import SETS, cheapest_first
from app.engine.karobar.rules.core import worth
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.finance import bankruptcy, loans
from app.engine.karobar.rules.property import building, deeds
from app.engine.karobar.state import State


def due_seats(state: State) -> list[int]:
    """Lists the seats whose loans are due, the lowest net worth first and ties in turn order."""
    due = [seat for seat in state.in_game() if state.players[seat].due == state.quarter]
    return sorted(due, key=lambda seat: worth.net_worth(state, seat))


def is_next(state: State, seat: int) -> bool:
    """Says whether the seat's loan is collected as the next Quarter opens."""
    return state.players[seat].due == state.quarter + 1 and not (state.final_quarter or state.ended)


def collect_loan(play: Play, seat: int) -> None:
    player = play.state.players[seat]
    play.tell("loan_due", seat=seat, balance=player.balance)
    while player.cash < player.balance and _take_something(play, seat):
        pass
    loans.pay_down(play, seat, loans.largest_repayment(play.state, seat), "collection")
    if player.balance:
        bankruptcy.go_out(play, seat, creditors=[])


def _take_something(play: Play, seat: int) -> bool:
    """Credits the player with the next deed, or the next Circuit's buildings.

    It is false if nothing is left.
    """
    state = play.state
    if bare := [space for space in state.deeds_of(seat) if not state.circuit_is_built(space)]:
        space = cheapest_first(bare)[0]
        play.pay(BANK, seat, worth.bank_pays(space, state.deeds[space].mortgaged), "seizure", space)
        deeds.hand_over(play, space, BANK, "seizure")
        return True
    built = building.next_to_sell(state, seat)
    if built is None:
        return False
    while state.circuit_is_built(built):
        building.sell_top(play, max(SETS[built], key=state.height))
    return True

"""The bank collecting loans that have fallen due (KB-35)."""

from app.engine.karobar import bankruptcy, building, deeds, loans, worth
from app.engine.karobar.board import SETS, cheapest_first
from app.engine.karobar.play import BANK, Play
from app.engine.karobar.state import State


def due_seats(state: State) -> list[int]:
    """Lowest net worth first, ties in turn order."""
    due = [seat for seat in state.in_game() if state.players[seat].due == state.quarter]
    return sorted(due, key=lambda seat: worth.net_worth(state, seat))


def collect_loan(play: Play, seat: int) -> None:
    player = play.state.players[seat]
    play.tell("loan_due", seat=seat, balance=player.balance)
    while player.cash < player.balance and _take_something(play, seat):
        pass
    loans.pay_down(play, seat, loans.largest_repayment(play.state, seat), "collection")
    if player.balance:
        bankruptcy.go_out(play, seat, creditors=[])


def _take_something(play: Play, seat: int) -> bool:
    """Credit the player with the next deed, or the next Circuit's buildings. False if nothing is left."""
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

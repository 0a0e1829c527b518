"""What things and players are worth (KB-4, KB-32), and who wins."""

from app.engine.contract import Result
from app.engine.karobar import amounts
from app.engine.karobar.amounts import percent
from app.engine.karobar.board import BOARD
from app.engine.karobar.state import State


def mortgage_value(space: int) -> int:
    return percent(BOARD[space].price, amounts.MORTGAGE_PERCENT)


def lift_cost(space: int) -> int:
    return percent(mortgage_value(space), amounts.LIFT_PERCENT)


def bank_pays(space: int, mortgaged: bool = False) -> int:
    """For a deed sold at the Exchange (KB-24) or taken for a loan (KB-35)."""
    rate = amounts.BANK_BUYS_MORTGAGED_PERCENT if mortgaged else amounts.BANK_BUYS_PERCENT
    return percent(BOARD[space].price, rate)


def refund(paid: int) -> int:
    """KB-20: each building's is rounded by itself."""
    return percent(paid, amounts.REFUND_PERCENT)


def deed_worth(state: State, space: int) -> int:
    """With its buildings."""
    deed = state.deeds[space]
    return (mortgage_value(space) if deed.mortgaged else BOARD[space].price) + sum(deed.buildings)


def net_worth(state: State, seat: int) -> int:
    player = state.players[seat]
    owned = sum(deed_worth(state, space) for space, deed in state.deeds.items() if deed.owner == seat)
    return player.cash + owned - player.balance


def net_worths(state: State) -> dict[int, int]:
    """Of those still in the game, in turn order."""
    return {seat: net_worth(state, seat) for seat in state.in_game()}


def reckoning(state: State, seat: int) -> dict[str, int]:
    """Net worth, line by line."""
    player, spaces = state.players[seat], state.deeds_of(seat)
    buildings = sum(sum(state.deeds[space].buildings) for space in spaces)
    deeds = sum(deed_worth(state, space) for space in spaces) - buildings
    return {"cash": player.cash, "deeds": deeds, "buildings": buildings, "loan": player.balance}


def result(state: State) -> Result | None:
    if not state.ended:
        return None
    seats = range(len(state.players))
    scores = [net_worth(state, seat) for seat in seats]
    standing = [
        (0, state.out.index(seat), 0) if seat in state.out else (1, scores[seat], state.players[seat].cash)
        for seat in seats
    ]
    return Result.ranked(standing, scores, state.ended)

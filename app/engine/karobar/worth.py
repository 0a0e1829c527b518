"""What things and players are worth (KB-4, KB-32), and who wins."""

from functools import cache

from app.engine.contract import Result
from app.engine.karobar import amounts
from app.engine.karobar.amounts import percent
from app.engine.karobar.board import BOARD
from app.engine.karobar.state import State


@cache
def mortgage_value(space: int) -> int:
    return percent(BOARD[space].price, amounts.MORTGAGE_PERCENT)


@cache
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
    land = mortgage_value(space) if deed.mortgaged else BOARD[space].price
    return land + sum(deed.buildings) if deed.buildings else land


def everyones_worth(state: State) -> list[int]:
    """Net worth by seat, in one pass over the deeds."""
    worths = [player.cash - player.balance for player in state.players]
    for space, deed in state.deeds.items():
        worths[deed.owner] += deed_worth(state, space)
    return worths


def net_worth(state: State, seat: int) -> int:
    return everyones_worth(state)[seat]


def net_worths(state: State) -> dict[int, int]:
    """Of those still in the game, in turn order."""
    worths = everyones_worth(state)
    return {seat: worths[seat] for seat in state.in_game()}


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
    scores = everyones_worth(state)
    standing = [
        (0, state.out.index(seat), 0) if seat in state.out else (1, scores[seat], state.players[seat].cash)
        for seat in seats
    ]
    return Result.ranked(standing, scores, state.ended)

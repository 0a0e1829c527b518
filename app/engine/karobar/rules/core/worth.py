"""Works out what things and players are worth (KB-4, KB-32), and who wins."""

from app.engine.contract import Result
from app.engine.karobar.content import amounts
from app.engine.karobar.content.amounts import percent
from app.engine.karobar.content.board import BOARD
from app.engine.karobar.state import State


def mortgage_value(space: int) -> int:
    return percent(BOARD[space].price, amounts.MORTGAGE_PERCENT)


def lift_cost(space: int) -> int:
    return percent(mortgage_value(space), amounts.LIFT_PERCENT)


def bank_pays(space: int, mortgaged: bool = False) -> int:
    """Returns the price of a deed sold at the Exchange (KB-24) or taken for a loan (KB-35)."""
    rate = amounts.BANK_BUYS_MORTGAGED_PERCENT if mortgaged else amounts.BANK_BUYS_PERCENT
    return percent(BOARD[space].price, rate)


def refund(paid: int) -> int:
    """Returns the refund for one building, since each is rounded by itself (KB-20)."""
    return percent(paid, amounts.REFUND_PERCENT)


def deed_worth(state: State, space: int) -> int:
    """Returns the worth of a deed with its buildings."""
    deed = state.deeds[space]
    land = mortgage_value(space) if deed.mortgaged else BOARD[space].price
    return land + sum(deed.buildings) if deed.buildings else land


def everyones_worth(state: State) -> list[int]:
    """Returns the net worth of every seat, including those that are out."""
    worths = [player.cash - player.balance for player in state.players]
    for space, deed in state.deeds.items():
        worths[deed.owner] += deed_worth(state, space)
    return worths


def net_worth(state: State, seat: int) -> int:
    return everyones_worth(state)[seat]


def net_worths(state: State) -> dict[int, int]:
    """Returns the net worths of those still in the game, in turn order."""
    worths = everyones_worth(state)
    return {seat: worths[seat] for seat in state.in_game()}


def reckoning(state: State, seat: int) -> dict[str, int]:
    """Breaks a net worth down line by line."""
    player, spaces = state.players[seat], state.deeds_of(seat)
    buildings = sum(sum(state.deeds[space].buildings) for space in spaces)
    deeds = sum(deed_worth(state, space) for space in spaces) - buildings
    return {"cash": player.cash, "deeds": deeds, "buildings": buildings, "loan": player.balance}


def result(state: State) -> Result | None:
    if not state.ended:
        return None
    seats = range(len(state.players))
    scores = everyones_worth(state)
    standings = [
        (0, state.out.index(seat), 0) if seat in state.out else (1, scores[seat], state.players[seat].cash)
        for seat in seats
    ]
    return Result.ranked(standings, scores, state.ended)

"""Adds Bazaar's dealt start (KB-50, KB-51) and the Quarter's Lot (KB-52 to KB-54) to the book."""

from app.engine.karobar.content.board import BOARD, CIRCUITS
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.property import auction, deeds
from app.engine.karobar.state import State


def _draw_one(play: Play, among: list[int], purpose: str) -> int:
    return among[play.chance.draw(len(among), purpose)]


def _dealable(state: State) -> list[int]:
    """Allows one city from a Circuit, and none from a pair, so that no first Lot completes a Circuit."""
    sets = [circuit.cities for circuit in CIRCUITS.values() if len(circuit.cities) > 2]
    return [city for cities in sets if state.deeds.keys().isdisjoint(cities) for city in cities]


def deal_cities(play: Play) -> None:
    """Paying list price for each leaves everyone with the same net worth."""
    state = play.state
    for seat in state.in_game() * state.numbers.cities:
        among = _dealable(state)
        city = _draw_one(play, among, "dealt_city")
        play.tell("dealt", seat=seat, space=city, among=among)
        play.pay(seat, BANK, BOARD[city].price, "dealt", city)
        deeds.hand_over(play, city, seat, "dealt")


def _scarcest(state: State) -> list[int]:
    """Returns the cities that could be the next Lot. The one about to be sold still counts as the bank's."""
    held = [[city for city in circuit.cities if city not in state.deeds] for circuit in CIRCUITS.values()]
    fewest = min((len(cities) for cities in held if set(cities) - {state.lot}), default=0)
    return [city for cities in held if len(cities) == fewest for city in cities if city != state.lot]


def _announce(play: Play, quarter: int) -> None:
    among = _scarcest(play.state)
    play.state.lot = _draw_one(play, among, "lot") if among else None
    if among:
        play.tell("lot", space=play.state.lot, quarter=quarter, among=among)


def open_lot(play: Play) -> None:
    """The next Lot is announced before the bids for this one, so that bidders can keep cash for it."""
    state = play.state
    if state.lot is None:
        _announce(play, state.quarter)
    if (space := state.lot) is None:
        return
    if state.final_quarter:
        state.lot = None
    else:
        _announce(play, state.quarter + 1)
    auction.open_auction(play, space, decliner=None, lot=True)

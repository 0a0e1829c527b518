"""Ranks the cities that a player can build in, so that a device can offer the best."""

from app.engine.karobar.state import State
from app.engine.karobar.views.portfolio import Portfolio
from app.engine.karobar.views.traffic import landings_soon


def best_first(state: State, seat: int, portfolio: Portfolio) -> list[int]:
    """Orders them by the rent that one more building is expected to add, from where the rivals stand."""

    def gain(city: int) -> float:
        rivals = (state.players[rival] for rival in state.rivals(seat))
        landings = sum(
            landings_soon(each.position, each.misses if each.held else None)[city] for each in rivals
        )
        rise: int = portfolio.works[str(city)]["build"]["rent"] - portfolio.deeds[city].rent
        return landings * rise

    return sorted((action["space"] for action in portfolio.possible_works["build"]), key=gain, reverse=True)

"""How long a bot holds a move back, when there are people at the table."""

from app.bots.contract import Sight
from app.bots.karobar import dealing, manners
from app.bots.karobar.normal import Normal
from app.bots.karobar.table import TOWER, Table
from app.engine.contract import Json

FOR_AN_ANSWER = 25.0
FOR_OTHERS_TO_DEAL = 8.0
FOR_A_BUILDER = 3.0
BEFORE_A_ROLL = 1.5


def patience(sight: Sight, action: Json) -> float:
    """Nobody can deal or build once the dice have landed (KB-9), so it is the roll that waits."""
    table = Normal(sight)
    fresh = {each["offer"]["id"] for each in manners.since(table, "turn") or () if each["type"] == "offer"}
    if action["type"] == "withdraw_offer":
        offer = next(each for each in sight.view["offers"] if each["id"] == action["offer"])
        return FOR_AN_ANSWER if offer["id"] in fresh and not dealing.regrets(table, offer) else 0.0
    if action["type"] not in ("roll", "end_turn"):
        return 0.0
    if any(offer["id"] in fresh for offer in sight.view["offers"]):
        return FOR_OTHERS_TO_DEAL
    if action["type"] == "end_turn":
        return 0.0
    return FOR_A_BUILDER if any(_can_build(table, space) for space in table.deeds) else BEFORE_A_ROLL


def _can_build(table: Table, space: int) -> bool:
    deed = table.deeds[space]
    if deed.owner == table.seat or not table.in_circuit(space) or deed.buildings == TOWER:
        return False
    return bool(table.players[deed.owner]["cash"] >= table.building_cost(space))

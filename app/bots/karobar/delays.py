"""Decides how long a bot holds a move back, when there are people at the table."""

from app.bots.contract import Observation
from app.bots.karobar.decisions import dealing
from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.model.situation import TOWER, Situation
from app.bots.karobar.trading import manners
from app.engine.contract import Json

FOR_AN_ANSWER = 25.0
FOR_OTHERS_TO_DEAL = 8.0
FOR_A_BUILDER = 3.0
BEFORE_A_ROLL = 1.5


def patience(observation: Observation, action: Json) -> float:
    """Nobody can deal or build once the dice have landed (KB-9), so it is the roll that waits."""
    situation = Normal(observation)
    fresh = {
        each["offer"]["id"] for each in manners.since(situation, "turn") or () if each["type"] == "offer"
    }
    if action["type"] == "withdraw_offer":
        offer = next(each for each in observation.view["offers"] if each["id"] == action["offer"])
        return FOR_AN_ANSWER if offer["id"] in fresh and not dealing.regrets(situation, offer) else 0.0
    if action["type"] not in ("roll", "end_turn"):
        return 0.0
    if any(offer["id"] in fresh for offer in observation.view["offers"]):
        return FOR_OTHERS_TO_DEAL
    if action["type"] == "end_turn":
        return 0.0
    return FOR_A_BUILDER if any(_can_build(situation, space) for space in situation.deeds) else BEFORE_A_ROLL


def _can_build(situation: Situation, space: int) -> bool:
    deed = situation.deeds[space]
    if deed.owner == situation.seat or not situation.in_circuit(space) or deed.buildings == TOWER:
        return False
    return bool(situation.players[deed.owner]["cash"] >= situation.building_cost(space))

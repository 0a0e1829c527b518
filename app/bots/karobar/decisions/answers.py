"""Answers the questions that a roll sets off. None stands for the passive action."""

from collections.abc import Callable

from app.bots.karobar.decisions import managing
from app.bots.karobar.levels.normal import Normal
from app.engine.contract import Json


def leave_hold(bot: Normal) -> Json | None:
    if not bot.me["held"] or not bot.leaves_hold():
        return None
    return bot.may("use_pass") or bot.may("pay_bond")


def _nudge(bot: Normal, question: Json) -> Json | None:
    return bot.may("nudge", by=bot.best_move(question["outcomes"])["by"])


def _purchase(bot: Normal, question: Json) -> Json | None:
    buy = bot.may("buy")
    return buy if buy and bot.buys(question["space"]) else None


def _auction(bot: Normal, question: Json) -> Json | None:
    step = bot.amounts["bid_step"]
    amount = int(bot.bid(question["space"])) // step * step
    return (
        {"type": "bid", "auction": question["id"], "amount": amount}
        if amount >= question["opening"]
        else None
    )


def _flight(bot: Normal, question: Json) -> Json | None:
    def value(flight: Json) -> float:
        outcome = next(each for each in question["outcomes"] if each["space"] == flight["space"])
        return float(bot.landing_value(outcome) - outcome["fare"] + bot.place_value(flight["space"]))

    best = max(bot.legal("fly"), key=value)
    return best if question["free"] or value(best) > bot.place_value(bot.me["position"]) else None


def _audit(bot: Normal, question: Json) -> Json | None:
    return bot.may("pay_fine") if bot.pays_fine() else None


def _exchange(bot: Normal, question: Json) -> Json | None:
    best = max(bot.legal("buy_deed"), key=lambda each: bot.surplus(each["space"]), default=None)
    return best if best and bot.surplus(best["space"]) > 0 else None


def _debt(bot: Normal, question: Json) -> Json | None:
    """Mortgages a spare deed, which is cheaper than the loan with which "Raise it for me" begins."""
    works = bot.view["private"]["deeds"]
    safe = [
        each
        for each in managing.spare_mortgages(bot)
        if not works[str(each["space"])]["mortgage"].get("ruinous")
    ]
    return safe[0] if safe and question["can_cover"] else None


def _newsroom(bot: Normal, question: Json) -> Json | None:
    """Prints whichever story does the leader least good."""
    leader = max(bot.playing, key=lambda seat: bot.players[seat]["worth"])

    def windfall(pick: Json) -> float:
        headline = bot.observation.data["headlines"][pick["headline"]]
        rents = sum(bot.rent(space) for space in headline["spaces"] if bot.owner(space) == leader)
        return float(rents * (headline["factor"] - 1))

    return min(bot.legal("pick_headline"), key=windfall)


ANSWERS: dict[str, Callable[[Normal, Json], Json | None]] = {
    "nudge": _nudge,
    "purchase": _purchase,
    "auction": _auction,
    "flight": _flight,
    "audit": _audit,
    "exchange": _exchange,
    "debt": _debt,
    "newsroom": _newsroom,
}

"""What to do with money before ending a turn: repay, lift mortgages, build, and borrow to build."""

from app.bots.karobar.appraisal import Appraisal
from app.engine.contract import Json


def manage(table: Appraisal) -> Json | None:
    return _repay(table, urgent=True) or _lift(table) or _build(table) or _borrow(table) or _repay(table)


def _price(table: Appraisal, kind: str, space: int) -> int:
    return int(table.view["private"]["deeds"][str(space)][kind]["amount"])


def _build(table: Appraisal) -> Json | None:
    """Buildings count in full at the Bell, so any that can be afforded is worth having."""
    affordable = [
        each for each in table.legal("build") if _price(table, "build", each["space"]) <= table.spare_cash()
    ]
    return max(affordable, key=lambda each: _return_on_building(table, each["space"]), default=None)


def _return_on_building(table: Appraisal, space: int) -> float:
    rents, rung = table.board[space]["rents"], table.deeds[space]["rung"]
    earned = (rents[rung + 1] - rents[rung]) * table.visits(space) * len(table.rivals)
    return float(earned / _price(table, "build", space))


def _lift(table: Appraisal) -> Json | None:
    if table.quarters_left < 2:
        return None
    spare = table.spare_cash()
    affordable = [
        each
        for each in table.legal("lift_mortgage")
        if _price(table, "lift_mortgage", each["space"]) <= spare
    ]
    return max(affordable, key=lambda each: table.deeds[each["space"]]["rung"], default=None)


def _buildable(table: Appraisal) -> list[int]:
    """Where only money stands in the way."""
    return [
        int(space)
        for space, works in table.view["private"]["deeds"].items()
        if "build" in works and works["build"]["why_not"] in (None, "not_enough_cash")
    ]


def _borrow(table: Appraisal) -> Json | None:
    """One loan at a time, and only for a building that should earn well more than the interest."""
    draws = table.legal("borrow")
    if not draws or table.me["balance"] or table.quarters_left < 3:
        return None
    worthwhile = [space for space in _buildable(table) if _return_on_building(table, space) > 0.6]
    wanted = sum(_price(table, "build", space) for space in worthwhile)
    if not wanted:
        return None
    limits = draws[0]["vary"]["amount"]
    amount = min(limits["max"], -(-wanted // limits["step"]) * limits["step"])
    enough = table.spare_cash() + amount >= min(_price(table, "build", space) for space in worthwhile)
    return {"type": "borrow", "amount": amount} if enough else None


def _repay(table: Appraisal, urgent: bool = False) -> Json | None:
    """With cash that has no better use or, when the bank is about to collect, with all there is."""
    repayments = table.legal("repay")
    if not repayments:
        return None
    most = repayments[0]["vary"]["amount"]["max"]
    if urgent:
        return {"type": "repay", "amount": most} if table.me["due"] <= table.view["quarter"] + 1 else None
    amount = min(most, table.spare_cash())
    return {"type": "repay", "amount": amount} if amount > 0 and not _buildable(table) else None

"""The `normal` bot: rules of thumb, no search, and no chance of its own."""

from collections.abc import Callable

from app.bots.contract import Sight
from app.bots.karobar.appraisal import Appraisal
from app.bots.karobar.dealing import answer_offer
from app.bots.karobar.managing import manage
from app.engine.contract import Json


def choose(sight: Sight) -> Json | None:
    table = Appraisal(sight)
    if answer := answer_offer(table):
        return answer
    if not sight.waited_on:
        return None
    question = sight.view["question"]
    if question:
        decide = _ANSWERS.get(question["kind"])
        choice = decide(table, question) if decide else None
    else:
        choice = manage(table) if sight.view["stage"] == "done" else _leave_hold(table)
    return choice or sight.legal[0]


def _first(actions: list[Json]) -> Json | None:
    return actions[0] if actions else None


def _wants_to_travel(table: Appraisal) -> bool:
    """Until rents make the Hold the safer place."""
    return table.reserve() < 200 and table.quarters_left > 1


def _leave_hold(table: Appraisal) -> Json | None:
    if not _wants_to_travel(table):
        return None
    return _first(table.legal("use_pass") or (table.legal("pay_bond") if table.spare_cash() > 150 else []))


def _surplus(table: Appraisal, space: int) -> float:
    """Of buying at list price; nothing if that would leave too little in hand."""
    price = table.board[space]["price"]
    surplus: float = table.deed_value(space) - price
    budget = table.me["cash"] if surplus > price / 2 else table.spare_cash()
    return max(0.0, surplus) if price <= budget else 0.0


def _landing_value(table: Appraisal, outcome: Json) -> float:
    values = {"lounge": table.nudge_value(), "exchange": 30.0, "dispatch": 10.0}
    if outcome["kind"] == "for_sale":
        return _surplus(table, outcome["space"])
    return float(values.get(outcome["kind"], 0) - outcome["amount"])


def _nudge(table: Appraisal, question: Json) -> Json | None:
    def value(outcome: Json) -> float:
        # Passing Zero Meridian is only put off by a Nudge; the extra for stopping on it is a real gain.
        extra: int = max(0, outcome["meridian"] - table.amounts["passing_meridian"])
        return _landing_value(table, outcome) + extra - (table.nudge_value() if outcome["by"] else 0)

    best = max(question["outcomes"], key=value)
    return _first([each for each in table.legal("nudge") if each["by"] == best["by"]])


def _purchase(table: Appraisal, question: Json) -> Json | None:
    return _first(table.legal("buy")) if _surplus(table, question["space"]) else None


def _auction(table: Appraisal, question: Json) -> Json | None:
    """In a second-price auction the best bid is what the deed is worth to you."""
    bid = table.legal("bid")[0]
    limits = bid["vary"]["amount"]
    most = min(table.deed_value(question["space"]), table.me["cash"] - table.reserve() // 2)
    amount = int(most) // limits["step"] * limits["step"]
    return {"type": "bid", "auction": bid["auction"], "amount": amount} if amount >= limits["min"] else None


def _flight(table: Appraisal, question: Json) -> Json | None:
    here, size = table.me["position"], len(table.board)

    def value(flight: Json) -> float:
        outcome = next(each for each in question["outcomes"] if each["space"] == flight["space"])
        nearer_payday = (flight["space"] - here) / size * table.amounts["passing_meridian"]
        return float(_landing_value(table, outcome) - outcome["fare"] + nearer_payday)

    best = max(table.legal("fly"), key=value)
    return best if question["free"] or value(best) > 0 else None


def _audit(table: Appraisal, question: Json) -> Json | None:
    """The bond is cheaper than the fine, so only the loss of a bonus roll makes the fine worth paying."""
    worth_paying = table.view["stage"] == "bonus" and _wants_to_travel(table) and table.spare_cash() > 300
    return _first(table.legal("pay_fine")) if worth_paying else None


def _exchange(table: Appraisal, question: Json) -> Json | None:
    best = max(table.legal("buy_deed"), key=lambda each: _surplus(table, each["space"]), default=None)
    return best if best and _surplus(table, best["space"]) else None


# A debt and the Newsroom are left to the passive action: "Raise it for me", and the first front page.
_ANSWERS: dict[str, Callable[[Appraisal, Json], Json | None]] = {
    "nudge": _nudge,
    "purchase": _purchase,
    "auction": _auction,
    "flight": _flight,
    "audit": _audit,
    "exchange": _exchange,
}

"""What a drafted offer or draw would come to, and what raising money would do to a debtor."""

import msgspec

from app.engine.chance import HashChance
from app.engine.contract import Action, Json
from app.engine.karobar import actions, credit, deals, debt, flow, loans, terms
from app.engine.karobar.play import Play
from app.engine.karobar.refusals import refusal
from app.engine.karobar.state import State
from app.engine.karobar.steps import Debt


def preview(state: State, seat: int, action: Action) -> Json:
    """Timing is left out, since drafting goes on while a roll is being settled."""
    flow.require_in_play(state, seat, action)
    match action:
        case actions.Borrow():
            return _draw(state, seat, action.amount)
        case actions.MakeOffer() | actions.Counter():
            proposed = deals.proposed_terms(state, seat, action)
            values = terms.values(state, proposed)
            return {
                "values": list(values),
                "lopsided": terms.is_lopsided(values),
                "completes": terms.completes(state, proposed),
                "why_not": deals.why_not_send(state, proposed, isinstance(action, actions.Counter)),
            }
    raise refusal("no_preview")


def _rehearsal(state: State) -> Play:
    # Raising money draws nothing, so any stream will do.
    return Play(msgspec.json.decode(msgspec.json.encode(state), type=State), HashChance(b""))


def _draw(state: State, seat: int, amount: int) -> Json:
    """Rehearsed, since the fee can change the borrower's rate, and can cost a debtor a step of credit."""
    play, owed = _rehearsal(state), state.debt
    drawn = loans.draw(play, seat, amount)
    ruinous = owed is not None and owed.seat == seat and not credit.can_cover(play.state, owed)
    return drawn | loans.forecast(play.state, seat, drawn["due"]) | {"ruinous": ruinous}


def raising_plan(state: State, owed: Debt) -> list[Json]:
    """The payments that "Raise it for me" would bring in, for a debtor who can cover."""
    play = _rehearsal(state)
    debt.bring_together(play, owed)
    payments = (event.body for event in play.events if event.body["type"] == "payment")
    return [
        {"reason": paid["reason"], "amount": paid["amount"], "space": paid.get("space")} for paid in payments
    ]


def would_ruin(state: State, owed: Debt, action: Json) -> bool:
    """Mortgaging or selling shrinks the credit line, and can leave a debtor no longer able to cover."""
    play = _rehearsal(state)
    flow.act(play, owed.seat, flow.read_action(action))
    return not credit.can_cover(play.state, owed)

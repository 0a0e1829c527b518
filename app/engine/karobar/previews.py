"""What a drafted offer or draw would come to, and what raising money would do to a debtor."""

import copy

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
            drawn = loans.draw_terms(state, seat, action.amount)
            return drawn | loans.forecast(state, seat, drawn["balance"], drawn["due"])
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
    return Play(copy.deepcopy(state), HashChance(b""))


def raising_plan(state: State, owed: Debt) -> list[Json]:
    """The payments that "Raise it for me" would bring in, for a debtor who can cover."""
    play = _rehearsal(state)
    debt.bring_together(play, owed)
    payments = (event.body for event in play.events if event.body["type"] == "payment")
    return [
        {"reason": paid["reason"], "amount": paid["amount"], "space": paid.get("space")} for paid in payments
    ]


def would_ruin(state: State, owed: Debt, kind: str, space: int) -> bool:
    """Mortgaging or selling shrinks the credit line, and can leave a debtor no longer able to cover."""
    play = _rehearsal(state)
    flow.act(play, owed.seat, flow.read_action({"type": kind, "space": space}))
    return not credit.can_cover(play.state, owed)

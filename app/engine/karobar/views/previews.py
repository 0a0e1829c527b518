"""Previews a deal, a draw, raising money or a loan's collection.

Most are rehearsed on a copy of the state.
"""

import msgspec

from app.engine.chance import HashChance
from app.engine.contract import Action, Json
from app.engine.karobar import actions
from app.engine.karobar.agenda import Debt
from app.engine.karobar.content.cards import RATE_HIKE
from app.engine.karobar.rules import flow
from app.engine.karobar.rules.core import worth
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.rules.core.refusals import refusal
from app.engine.karobar.rules.deals import offers, terms
from app.engine.karobar.rules.finance import collection, credit, debt, loans
from app.engine.karobar.state import State, Terms

STEEP_RATIO = 1.5
"""A player is warned who gives more than this many times what they get. It forbids nothing."""


def preview(state: State, seat: int, action: Action) -> Json:
    """Timing is left out, since drafting goes on while a roll is being settled."""
    flow.require_in_play(state, seat, action)
    match action:
        case actions.Borrow():
            return _draw(state, seat, action.amount)
        case actions.MakeOffer() | actions.Counter():
            proposed = offers.proposed_terms(state, seat, action)
            values = terms.values(state, proposed)
            return {
                "values": list(values),
                "extras": list(terms.extras(state, proposed)),
                "lopsided": terms.is_lopsided(values),
                "completes": terms.completes(state, proposed),
                "breaks": terms.breaks(state, proposed),
                "why_not": offers.why_not_send(state, proposed, isinstance(action, actions.Counter)),
                "cost": _cost(state, proposed, seat),
            }
        case actions.AcceptOffer():
            return {"cost": _cost(state, offers.offer_to(state, seat, action.offer).terms, seat)}
    raise refusal("no_preview")


def _cost(state: State, deal: Terms, seat: int) -> Json:
    """Returns what a deal does to the net worth of one of its sides, and whether that side pays steeply."""
    gain, (given, got) = terms.senders_gain(state, deal), terms.values(state, deal)
    if seat == deal.receiver:
        gain, given, got = -gain, got, given
    return {"gain": gain, "steep": gain < 0 and given > STEEP_RATIO * got}


def _rehearsal(state: State) -> Play:
    # Nothing that is rehearsed draws, so any stream will do.
    return Play(msgspec.json.decode(msgspec.json.encode(state), type=State), HashChance(b""))


def _draw(state: State, seat: int, amount: int) -> Json:
    """Rehearses a draw, since the fee can change the borrower's rate or cost a debtor some credit."""
    play, owed = _rehearsal(state), state.debt
    drawn = loans.draw(play, seat, amount)
    ruinous = owed is not None and owed.seat == seat and not credit.can_cover(play.state, owed)
    if owed and owed.seat == seat:
        debt.pay_if_covered(play, owed)
    rate = loans.usual_rate(worth.net_worths(play.state), seat)
    return drawn | loans.forecast(play.state, seat, drawn["due"], rate) | {"ruinous": ruinous}


def _payments(play: Play, *reasons: str) -> list[Json]:
    paid = (event.body for event in play.events if event.body["type"] == "payment")
    return [payment for payment in paid if payment["reason"] in reasons]


def raising_plan(state: State, owed: Debt) -> tuple[list[Json], Json]:
    """Returns the payments that "Raise it for me" would bring in, and what they would cost the debtor."""
    play = _rehearsal(state)
    debt.bring_together(play, owed)
    plan = [
        {"reason": paid["reason"], "amount": paid["amount"], "space": paid.get("space")}
        for paid in _payments(play, "loan", "mortgage", "building_sale")
    ]
    built = [worth.reckoning(each, owed.seat)["buildings"] for each in (state, play.state)]
    lifts = sum(worth.lift_cost(paid["space"]) for paid in _payments(play, "mortgage"))
    lost = built[0] - built[1] - sum(paid["amount"] for paid in _payments(play, "building_sale"))
    # The rate goes by net worth once the debt is paid.
    debt.pay_if_covered(play, owed)
    drawn = next((event.body for event in play.events if event.body["type"] == "borrowed"), None)
    rate = loans.usual_rate(worth.net_worths(play.state), owed.seat)
    loan = drawn and {
        **{key: drawn[key] for key in ("amount", "fee", "balance", "due")},
        **loans.forecast(play.state, owed.seat, drawn["due"], rate),
        "rate": rate,
    }
    return plan, {"loan": loan, "lifts": lifts, "lost": lost}


def collection_ahead(state: State, seat: int) -> Json | None:
    """Returns what the bank would take for a loan that is due next Quarter, if nothing changed."""
    if not collection.is_next(state, seat) or state.headline is None:
        return None
    # Which Headlines are still in the deck follows from those that were printed, so it is no secret.
    cards = state.headlines.cards
    may_rise = RATE_HIKE in cards or len(cards) < 2
    means = credit.means(state, seat)
    return _collected(state, seat, None) | {
        "rate_hike": _collected(state, seat, RATE_HIKE) if may_rise else None,
        "can_repay": sum(means.values()) - means["draw"] >= state.players[seat].balance,
    }


def _collected(state: State, seat: int, headline: str | None) -> Json:
    play = _rehearsal(state)
    play.state.quarter, play.state.headline = state.quarter + 1, headline
    loans.charge_interest(play)
    owed = play.state.players[seat].balance
    collection.collect_loan(play, seat)
    return {
        "owed": owed,
        "cash": min(owed, state.players[seat].cash),
        "deeds": [paid["space"] for paid in _payments(play, "seizure")],
        "buildings": len(_payments(play, "building_sale")),
        "bankrupt": seat in play.state.out,
    }


def would_ruin(state: State, owed: Debt, action: Json) -> bool:
    """Mortgaging or selling shrinks the credit line, and can leave a debtor no longer able to cover."""
    play = _rehearsal(state)
    flow.act(play, owed.seat, flow.read_action(action))
    return not credit.can_cover(play.state, owed)

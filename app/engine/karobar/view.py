"""What may be seen (KB-48). Nothing reaches a player that is not listed here or told in an event."""

from app.engine.contract import Json
from app.engine.karobar import (
    credit,
    deals,
    loans,
    outcomes,
    previews,
    quarters,
    rent,
    steps,
    terms,
    timing,
    worth,
)
from app.engine.karobar.management import WORKS, works_on
from app.engine.karobar.state import State


def public_view(state: State) -> Json:
    seats = range(len(state.players))
    return {
        "mode": state.mode,
        "quarter": state.quarter,
        "quarters": state.quarters,
        "final": state.final_quarter,
        "headline": state.headline,
        "underdogs": list(state.underdogs),
        "first": state.first,
        "current": state.current,
        "stage": state.stage,
        "dice": list(state.dice) if state.dice else None,
        "question": _question(state, state.question) if state.question else None,
        "players": [_player(state, seat, net) for seat, net in enumerate(worth.everyones_worth(state))],
        "deeds": {str(space): _deed(state, space) for space in sorted(state.deeds)},
        "offers": [
            {
                **deals.shown(offer),
                "completes": terms.completes(state, offer.terms),
                "why_not": terms.why_not_possible(state, offer.terms),
            }
            for offer in state.offers
        ],
        "landings": list(state.landings),
        "reckoning": [worth.reckoning(state, seat) for seat in seats] if state.ended else None,
    }


def _player(state: State, seat: int, net_worth: int) -> Json:
    player = state.players[seat]
    return {
        "cash": player.cash,
        "worth": net_worth,
        "position": player.position,
        "nudges": player.nudges,
        "passes": player.passes,
        "held": player.held,
        "misses": player.misses,
        "balance": player.balance,
        "due": player.due,
        "out": ("resigned" if player.resigned else "bankrupt") if seat in state.out else None,
    }


def _deed(state: State, space: int) -> Json:
    deed = state.deeds[space]
    return {
        "owner": deed.owner,
        "mortgaged": deed.mortgaged,
        "buildings": len(deed.buildings),
        "worth": worth.deed_worth(state, space),
        "rung": rent.rung(state, space),
        # For a utility, what each pip of the dice costs.
        "rent": rent.rent(state, space, dice_total=1),
        "passages": {str(holder): left for holder, left in sorted(deed.passages.items())}
        if deed.passages
        else {},
    }


def _question(state: State, question: steps.Question) -> Json:
    shown: Json = {"kind": question.__struct_config__.tag, "id": question.id}
    if isinstance(question, steps.Choice):
        shown["seat"] = question.seat
    match question:
        case steps.NudgeChoice():
            shown["outcomes"] = outcomes.nudge_outcomes(state)
        case steps.Purchase():
            shown["space"] = question.space
        case steps.FlightChoice():
            shown |= {"free": question.free, "outcomes": outcomes.flight_outcomes(state, question.free)}
        case steps.Auction():
            shown |= {
                "space": question.space,
                "decliner": question.decliner,
                "opening": question.opening,
                "sealed": sorted(question.envelopes),
            }
        case steps.Debt():
            shown |= {
                "amount": question.amount,
                "creditors": list(question.creditors),
                "reason": question.reason,
                "space": question.space,
                "means": credit.means(state, question.seat),
                "can_cover": credit.can_cover(state, question),
            }
    return shown


def private_view(state: State, seat: int) -> Json:
    """The seat's secrets, and its own prices and reasons, which would only be noise to the others."""
    question, debt = state.question, state.debt
    playing = not state.ended and seat not in state.out
    covering = debt if debt and debt.seat == seat and credit.can_cover(state, debt) else None
    envelope = question.envelopes.get(seat) if isinstance(question, steps.Auction) else None
    in_newsroom = isinstance(question, steps.Newsroom) and question.seat == seat
    return {
        "envelope": "pass" if envelope == steps.PASS else envelope,
        "front_pages": quarters.front_pages(state) if in_newsroom else None,
        "plan": previews.raising_plan(state, covering) if covering else None,
        "bank": _bank(state, seat) if playing else None,
        "deeds": {
            str(space): _works(state, seat, space, covering) for space in state.deeds_of(seat) if playing
        },
        "may_trade": timing.trading_partners(state, seat) if playing else [],
        "may_resign": playing and not timing.why_not_raise(state, seat),
    }


def _bank(state: State, seat: int) -> Json:
    player, standing = state.players[seat], credit.standing(state, seat)
    return {
        "security": standing.security,
        "line": standing.line,
        "largest_draw": standing.largest_draw,
        "low_rate": credit.below_mean(worth.net_worths(state), seat),
        "forecast": loans.forecast(state, seat, player.due) if player.due else None,
        "why_not_borrow": loans.why_not_borrow(state, seat),
        "why_not_repay": loans.why_not_repay(state, seat),
    }


def _works(state: State, seat: int, space: int, covering: steps.Debt | None) -> Json:
    """`why_not` leaves timing out: an action with none that is not in `legal` only has to wait."""
    works: Json = {}
    for kind, amount in works_on(state, space):
        work = WORKS[kind]
        why_not = work.why_not(state, seat, space)
        works[kind] = {"amount": amount, "why_not": why_not}
        if covering and not why_not and not work.why_not_now(state, seat):
            works[kind]["ruinous"] = previews.would_ruin(state, covering, kind, space)
    return works

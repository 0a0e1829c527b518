"""Builds the views (KB-48). Nothing reaches a player that is not listed here or told in an event."""

from collections.abc import Sequence

from app.engine.contract import Json
from app.engine.karobar import agenda
from app.engine.karobar.rules.core import timing, worth
from app.engine.karobar.rules.deals import offers, terms
from app.engine.karobar.rules.finance import credit, loans
from app.engine.karobar.rules.property import auction, works
from app.engine.karobar.rules.turns import outcomes, quarters, turn
from app.engine.karobar.state import State
from app.engine.karobar.views import previews, routine, sites
from app.engine.karobar.views.portfolio import Portfolio
from app.engine.karobar.views.shapes import BankView, PlayerView, PrivateView, PublicView


def public_view(state: State, portfolios: Sequence[Portfolio], worths: Sequence[int]) -> PublicView:
    seats, question = range(len(state.players)), state.question
    return PublicView(
        mode=state.mode,
        rules=state.rules,
        numbers=state.numbers,
        quarter=state.quarter,
        quarters=state.quarters,
        final=state.final_quarter,
        last_turn=turn.rings_bell(state),
        headline=state.headline,
        underdogs=state.underdogs,
        lot=state.lot,
        first=state.first,
        current=state.current,
        stage=state.stage,
        dice=list(state.dice) if state.dice else None,
        question=_question(state, question) if question else None,
        players=[_player(state, seat, worths[seat]) for seat in seats],
        deeds={
            str(space): portfolios[deed.owner].deeds[space] for space, deed in sorted(state.deeds.items())
        },
        offers=[
            {
                **offers.shown(offer),
                "completes": terms.completes(state, offer.terms),
                "breaks": terms.breaks(state, offer.terms),
                "why_not": terms.why_not_possible(state, offer.terms),
            }
            for offer in state.offers
        ],
        landings=state.landings,
        reckoning=[worth.reckoning(state, seat) for seat in seats] if state.ended else None,
    )


def _player(state: State, seat: int, net_worth: int) -> PlayerView:
    player = state.players[seat]
    return PlayerView(
        cash=player.cash,
        worth=net_worth,
        position=player.position,
        nudges=player.nudges,
        passes=player.passes,
        held=player.held,
        misses=player.misses,
        balance=player.balance,
        due=player.due,
        collection=previews.collection_ahead(state, seat) if player.due else None,
        out=("resigned" if player.resigned else "bankrupt") if seat in state.out else None,
    )


def _question(state: State, question: agenda.Question) -> Json:
    shown: Json = {"kind": question.__struct_config__.tag, "id": question.id}
    if isinstance(question, agenda.SeatQuestion):
        shown["seat"] = question.seat
    match question:
        case agenda.NudgeQuestion():
            shown["outcomes"] = outcomes.nudge_outcomes(state)
        case agenda.Purchase():
            shown |= {"space": question.space, "opening": auction.opening_bid(state, question.space)}
        case agenda.FlightQuestion():
            shown |= {"free": question.free, "outcomes": outcomes.flight_outcomes(state, question.free)}
        case agenda.Auction():
            shown |= {
                "space": question.space,
                "decliner": question.decliner,
                "opening": question.opening,
                "sealed": sorted(question.envelopes),
                "lot": question.lot,
            }
        case agenda.Debt():
            shown |= {
                "amount": question.amount,
                "creditors": list(question.creditors),
                "reason": question.reason,
                "space": question.space,
                "means": credit.means(state, question.seat),
                "can_cover": credit.can_cover(state, question),
            }
    return shown


def private_view(state: State, seat: int, portfolio: Portfolio, worths: dict[int, int]) -> PrivateView:
    """Gives the seat its secrets, and its own prices and reasons, which would only be noise to the others."""
    question = state.question
    playing = state.is_playing(seat)
    debt = question if isinstance(question, agenda.Debt) and question.seat == seat else None
    covering = debt if debt and credit.can_cover(state, debt) else None
    envelope = question.envelopes.get(seat) if isinstance(question, agenda.Auction) else None
    in_newsroom = isinstance(question, agenda.Newsroom) and question.seat == seat
    deeds = _with_warnings(state, covering, portfolio) if covering else portfolio.works
    plan, plan_costs = previews.raising_plan(state, covering) if covering else (None, None)
    to_do = routine.to_do(state, seat, portfolio)
    return PrivateView(
        envelope="pass" if envelope == agenda.PASS else envelope,
        front_pages=quarters.front_pages(state) if in_newsroom else None,
        plan=plan,
        plan_costs=plan_costs,
        bank=_bank(state, seat, portfolio.credit_line, worths) if playing else None,
        deeds=deeds if playing else {},
        may_trade=timing.trading_partners(state, seat) if playing else [],
        may_resign=playing and not timing.why_not_raise(state, seat),
        to_do=to_do,
        sites=sites.best_first(state, seat, portfolio) if "build" in to_do else [],
        routine=routine.routine(state, seat, to_do),
    )


def _bank(state: State, seat: int, credit_line: credit.CreditLine, worths: dict[int, int]) -> BankView:
    due = state.players[seat].due
    return BankView(
        security=credit_line.security,
        line=credit_line.line,
        largest_draw=credit_line.largest_draw,
        low_rate=credit.below_mean(worths, seat),
        forecast=loans.forecast(state, seat, due, loans.usual_rate(worths, seat)) if due else None,
        why_not_borrow=loans.why_not_borrow(state, seat),
        why_not_repay=loans.why_not_repay(state, seat),
    )


def _with_warnings(state: State, debt: agenda.Debt, portfolio: Portfolio) -> Json:
    """Marks each work that a debtor can do now with whether it would leave the debt uncovered."""
    deeds = {space: dict(kinds) for space, kinds in portfolio.works.items()}
    for action in works.allowed_now(state, debt.seat, portfolio.possible_works):
        kinds, kind = deeds[str(action["space"])], action["type"]
        kinds[kind] = {**kinds[kind], "ruinous": previews.would_ruin(state, debt, action)}
    return deeds

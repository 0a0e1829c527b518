"""What may be seen (KB-48). Nothing reaches a player that is not listed here or told in an event."""

from collections.abc import Sequence

from app.engine.contract import Json, Own, Shown
from app.engine.karobar import credit, deals, loans, outcomes, previews, quarters, steps, terms, timing, worth
from app.engine.karobar.estate import WORKS, Estate, estates_of
from app.engine.karobar.legal import legal
from app.engine.karobar.shown import BankShown, PlayerShown, Private, Public
from app.engine.karobar.state import Player, State


def show(state: State, before: Shown | None) -> Shown:
    estates, awaited = estates_of(state, before.kept if before else None), timing.waiting_on(state)
    worths = {seat: _net_worth(state.players[seat], estates[seat]) for seat in state.in_game()}
    seats = [
        Own(legal(state, seat, estate, seat in awaited), private_view(state, seat, estate, worths))
        for seat, estate in enumerate(estates)
    ]
    return Shown(awaited, public_view(state, estates), seats, estates)


def _net_worth(player: Player, estate: Estate) -> int:
    return player.cash - player.balance + estate.worth


def public_view(state: State, estates: Sequence[Estate]) -> Public:
    seats, question = range(len(state.players)), state.question
    return Public(
        mode=state.mode,
        quarter=state.quarter,
        quarters=state.quarters,
        final=state.final_quarter,
        headline=state.headline,
        underdogs=state.underdogs,
        first=state.first,
        current=state.current,
        stage=state.stage,
        dice=list(state.dice) if state.dice else None,
        question=_question(state, question) if question else None,
        players=[_player(state, seat, estates[seat]) for seat in seats],
        deeds={str(space): estates[deed.owner].deeds[space] for space, deed in sorted(state.deeds.items())},
        offers=[
            {
                **deals.shown(offer),
                "completes": terms.completes(state, offer.terms),
                "why_not": terms.why_not_possible(state, offer.terms),
            }
            for offer in state.offers
        ],
        landings=state.landings,
        reckoning=[worth.reckoning(state, seat) for seat in seats] if state.ended else None,
    )


def _player(state: State, seat: int, estate: Estate) -> PlayerShown:
    player = state.players[seat]
    return PlayerShown(
        cash=player.cash,
        worth=_net_worth(player, estate),
        position=player.position,
        nudges=player.nudges,
        passes=player.passes,
        held=player.held,
        misses=player.misses,
        balance=player.balance,
        due=player.due,
        out=("resigned" if player.resigned else "bankrupt") if seat in state.out else None,
    )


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


def private_view(state: State, seat: int, estate: Estate, worths: dict[int, int]) -> Private:
    """The seat's secrets, and its own prices and reasons, which would only be noise to the others."""
    question = state.question
    playing = not state.ended and seat not in state.out
    debt = question if isinstance(question, steps.Debt) and question.seat == seat else None
    covering = debt if debt and credit.can_cover(state, debt) else None
    envelope = question.envelopes.get(seat) if isinstance(question, steps.Auction) else None
    in_newsroom = isinstance(question, steps.Newsroom) and question.seat == seat
    works = _with_warnings(state, covering, estate) if covering else estate.works
    return Private(
        envelope="pass" if envelope == steps.PASS else envelope,
        front_pages=quarters.front_pages(state) if in_newsroom else None,
        plan=previews.raising_plan(state, covering) if covering else None,
        bank=_bank(state, seat, estate.standing, worths) if playing else None,
        deeds=works if playing else {},
        may_trade=timing.trading_partners(state, seat) if playing else [],
        may_resign=playing and not timing.why_not_raise(state, seat),
    )


def _bank(state: State, seat: int, standing: credit.Standing, worths: dict[int, int]) -> BankShown:
    due = state.players[seat].due
    return BankShown(
        security=standing.security,
        line=standing.line,
        largest_draw=standing.largest_draw,
        low_rate=credit.below_mean(worths, seat),
        forecast=loans.forecast(state, seat, due) if due else None,
        why_not_borrow=loans.why_not_borrow(state, seat, standing),
        why_not_repay=loans.why_not_repay(state, seat),
    )


def _with_warnings(state: State, debt: steps.Debt, estate: Estate) -> Json:
    """A debtor's works. Each that can be done now also says whether it would leave the debt uncovered."""
    works = {space: dict(kinds) for space, kinds in estate.works.items()}
    for kind, actions in estate.actions.items():
        for action in [] if WORKS[kind].why_not_now(state, debt.seat) else actions:
            kinds, ruinous = works[str(action["space"])], previews.would_ruin(state, debt, action)
            kinds[kind] = {**kinds[kind], "ruinous": ruinous}
    return works

"""Lets a game of Karobar that is played over days wait less."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct, convert

from app.engine.contract import Json, Malformed, OverDays
from app.engine.karobar import agenda
from app.engine.karobar.content import amounts
from app.engine.karobar.content.amounts import rupees
from app.engine.karobar.content.board import AIRPORTS, BOARD, CIRCUITS, UTILITIES
from app.engine.karobar.rules import legal
from app.engine.karobar.rules.core import timing
from app.engine.karobar.rules.core.refusals import refusal
from app.engine.karobar.rules.property import auction
from app.engine.karobar.state import Count, SpaceNumber, State
from app.engine.karobar.views import routine
from app.engine.karobar.views.portfolio import portfolio_of
from app.engine.length import Length
from app.engine.standing import read_as
from app.phrases import t

_SETS = {
    **{name: circuit.cities for name, circuit in CIRCUITS.items()},
    "airports": AIRPORTS,
    "utilities": UTILITIES,
}

_MAY_HAVE_ONE_ANSWER = (agenda.Purchase, agenda.AuditQuestion, agenda.ExchangeQuestion, agenda.FlightQuestion)
"""A debt lists one answer too, but the debtor can deal, or choose what to give up."""

_LENGTHS = {
    ("bazaar", "quick"): Length(14.0, 0.7, -0.15),
    ("bazaar", "standard"): Length(19.7, 0.7, -0.1),
    ("bazaar", "classic"): Length(37.3, 0.95, 0.05),
    ("book", "quick"): Length(10.9, 0.55, -0.05),
    ("book", "standard"): Length(20.2, 0.6, -0.15),
    ("book", "classic"): Length(125.6, 1.05, -0.6),
}
"""These come from `python -m bench.waits --fit --games 5`."""


class _LotAnswer(Struct, forbid_unknown_fields=True):
    """An unsold city can be a Lot again, so the Quarter says which auction is meant."""

    space: SpaceNumber
    quarter: Count
    amount: Count | None
    """None is a pass."""


class _Standing(Struct, forbid_unknown_fields=True):
    lots: Annotated[list[_LotAnswer], Meta(max_length=2)] = []
    pass_on: Annotated[list[str], Meta(max_length=len(_SETS))] = []

    def kept(self) -> Json:
        lots = [{"space": lot.space, "quarter": lot.quarter, "amount": lot.amount} for lot in self.lots]
        pass_on = [name for name in _SETS if name in self.pass_on]
        return {key: value for key, value in (("lots", lots), ("pass_on", pass_on)) if value}


def _lots(state: State, seat: int) -> Iterator[tuple[tuple[int, int], range]]:
    """Yields each Lot that the seat has yet to bid for, as (space, Quarter), with the bids that it can make.

    The next Lot is announced as the one before it opens (KB-52), so there can be two.
    """

    def bids_from(opening: int) -> range:
        return range(opening, auction.highest_bid(state, seat) + 1, amounts.BID_STEP)

    question = state.question
    if isinstance(question, agenda.Auction) and question.lot and seat not in question.envelopes:
        yield (question.space, state.quarter), bids_from(question.opening)
    if state.lot is not None:
        is_about_to_open = any(isinstance(item, agenda.OpenLot) for item in state.agenda)
        quarter = state.quarter if is_about_to_open else state.quarter + 1
        opening = BOARD[state.lot].price if quarter == state.quarters else amounts.OPENING_BID
        yield (state.lot, quarter), bids_from(opening)


def _check_bid(amount: int, bids: range) -> None:
    if not bids:
        raise refusal("not_enough_cash")
    if amount not in bids:
        step, least, most = rupees(bids.step), rupees(bids[0]), rupees(bids[-1])
        raise refusal(
            "invalid_amount",
            t("Bid a multiple of {step}, from {least} to {most}.", step=step, least=least, most=most),
        )


class KarobarOverDays(OverDays[State]):
    def only_answer(self, state: State, seat: int) -> Json | None:
        """Also ends a turn that has nothing left to think about. A roll is never taken for anyone."""
        if seat not in timing.waiting_on(state):
            return None
        if state.question is None:
            return routine.routine(state, seat, routine.to_do(state, seat, portfolio_of(state, seat)))
        if not isinstance(state.question, _MAY_HAVE_ONE_ANSWER):
            return None
        first, *others = legal.decision(state, seat)
        return None if others else first

    def standing_choices(self, state: State, seat: int) -> Json | None:
        if not state.is_playing(seat):
            return None
        return {
            "lots": [
                {
                    "space": space,
                    "quarter": quarter,
                    "amount": {"min": bids[0], "max": bids[-1], "step": bids.step} if bids else None,
                }
                for (space, quarter), bids in _lots(state, seat)
            ],
            "pass_on": [{"id": name, "spaces": list(spaces)} for name, spaces in _SETS.items()],
        }

    def read_standing(self, state: State, seat: int, sent: Json) -> Json:
        standing = read_as(_Standing, sent)
        if not state.is_playing(seat):
            raise refusal("game_over" if state.ended else "out_of_game")
        if not _SETS.keys() >= set(standing.pass_on):
            raise Malformed("invalid_standing", t("You can pass on any of: {ids}.", ids=", ".join(_SETS)))
        if len({lot.space for lot in standing.lots}) < len(standing.lots):
            raise Malformed("invalid_standing", t("Give one answer for each Lot."))
        coming = dict(_lots(state, seat))
        for lot in standing.lots:
            if (lot.space, lot.quarter) not in coming:
                raise refusal("stale", t("That Lot is not open to your bid."))
            if lot.amount is not None:
                _check_bid(lot.amount, coming[lot.space, lot.quarter])
        return standing.kept()

    def standing_answer(self, state: State, seat: int, standing: Json) -> Json | None:
        """A bid that cash or a Headline has ruled out is not changed into another: the player is asked."""
        question = state.question
        if not isinstance(question, agenda.Auction) or seat not in timing.waiting_on(state):
            return None
        answers, passing = convert(standing, _Standing), {"type": "pass", "auction": question.id}
        for lot in answers.lots:
            if question.lot and (lot.space, lot.quarter) == (question.space, state.quarter):
                if lot.amount is None:
                    return passing
                can_bid = question.opening <= lot.amount <= auction.highest_bid(state, seat)
                return {"type": "bid", "auction": question.id, "amount": lot.amount} if can_bid else None
        # Whoever has just declined the deed may have done so to get it for less.
        is_unwanted = any(question.space in _SETS[name] for name in answers.pass_on)
        return passing if is_unwanted and seat != question.decliner else None

    def still_standing(self, state: State, seat: int, standing: Json) -> Json:
        if not state.is_playing(seat):
            return {}
        answers, coming = convert(standing, _Standing), dict(_lots(state, seat))
        answers.lots = [lot for lot in answers.lots if (lot.space, lot.quarter) in coming]
        return answers.kept()

    def open_offers(self, state: State) -> Mapping[int, int]:
        return {} if state.ended else {offer.id: offer.terms.receiver for offer in state.offers}

    def days(self, seats: int, people: int, options: Mapping[str, str]) -> int:
        """A room from before there was a choice of rules has no such option, and is by the book."""
        return _LENGTHS[options.get("rules", "book"), options["mode"]].days(seats, people)

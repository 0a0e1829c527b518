"""Sends, counters, withdraws and carries out offers (KB-42, KB-45, KB-46)."""

import msgspec

from app.engine.contract import Json
from app.engine.karobar import actions
from app.engine.karobar.rules.core import timing
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.rules.core.refusals import refusal, refuse_if
from app.engine.karobar.rules.deals import terms
from app.engine.karobar.rules.property import deeds
from app.engine.karobar.state import Offer, Side, State, Terms
from app.phrases import t


def _open_offer(state: State, offer_id: int) -> Offer:
    for offer in state.offers:
        if offer.id == offer_id:
            return offer
    raise refusal("stale", t("That offer is no longer open."))


def offer_to(state: State, seat: int, offer_id: int) -> Offer:
    offer = _open_offer(state, offer_id)
    if offer.terms.receiver != seat:
        raise refusal("not_your_offer")
    return offer


def _open_that_way(state: State, proposed: Terms) -> Offer | None:
    way = (proposed.sender, proposed.receiver)
    return next((offer for offer in state.offers if (offer.terms.sender, offer.terms.receiver) == way), None)


def proposed_terms(state: State, seat: int, action: actions.MakeOffer | actions.Counter) -> Terms:
    if isinstance(action, actions.Counter):
        receiver = offer_to(state, seat, action.offer).terms.sender
    elif (receiver := action.to) not in state.rivals(seat):
        raise refusal("no_such_rival")
    return terms.netted(seat, receiver, action.give, action.take)


def why_not_send(state: State, proposed: Terms, is_counter: bool) -> str | None:
    if not is_counter and _open_that_way(state, proposed):
        return "offer_open"
    if proposed in state.declined:
        return "already_declined"
    return terms.why_not_possible(state, proposed)


def _side_shown(side: Side) -> Json:
    passages = [msgspec.structs.asdict(passage) for passage in side.passages]
    return {**msgspec.structs.asdict(side), "deeds": list(side.deeds), "passages": passages}


def shown(offer: Offer) -> Json:
    """Returns an offer as views and events give it."""
    return {
        "id": offer.id,
        "sender": offer.terms.sender,
        "receiver": offer.terms.receiver,
        "give": _side_shown(offer.terms.give),
        "take": _side_shown(offer.terms.take),
        "values": list(offer.values),
        "lopsided": offer.lopsided,
    }


def _decline(play: Play, offer: Offer, outcome: str) -> None:
    play.state.declined.append(offer.terms)
    deeds.close_offer(play, offer, outcome)


def send(play: Play, seat: int, action: actions.MakeOffer | actions.Counter) -> None:
    state = play.state
    proposed = proposed_terms(state, seat, action)
    is_counter = isinstance(action, actions.Counter)
    refuse_if(
        timing.why_not_trade(state, seat, proposed.receiver) or why_not_send(state, proposed, is_counter)
    )
    if isinstance(action, actions.Counter):
        _decline(play, _open_offer(state, action.offer), "countered")
        if replaced := _open_that_way(state, proposed):
            deeds.close_offer(play, replaced, "withdrawn")
    values = terms.values(state, proposed)
    offer = Offer(play.new_id(), proposed, values, terms.is_lopsided(values))
    state.offers.append(offer)
    play.tell("offer", offer=shown(offer), counter=is_counter)


def decline_offer(play: Play, seat: int, action: actions.DeclineOffer) -> None:
    _decline(play, offer_to(play.state, seat, action.offer), "declined")


def withdraw_offer(play: Play, seat: int, action: actions.WithdrawOffer) -> None:
    offer = _open_offer(play.state, action.offer)
    if offer.terms.sender != seat:
        raise refusal("not_your_offer", t("Only its sender can withdraw an offer."))
    deeds.close_offer(play, offer, "withdrawn")


def why_not_accept(state: State, offer: Offer) -> str | None:
    agreed = offer.terms
    return timing.why_not_trade(state, agreed.sender, agreed.receiver) or terms.why_not_possible(
        state, agreed
    )


def accept_offer(play: Play, seat: int, action: actions.AcceptOffer) -> None:
    state = play.state
    offer = offer_to(state, seat, action.offer)
    refuse_if(why_not_accept(state, offer))
    state.offers.remove(offer)
    play.tell("deal", offer=shown(offer))
    for giver, taker, side in offer.terms.sides():
        play.pay(giver, taker, side.cash, "deal")
        for space in side.deeds:
            deeds.hand_over(play, space, taker, "deal")
        state.players[giver].nudges -= side.nudges
        state.players[taker].nudges += side.nudges
        state.players[giver].passes -= side.passes
        state.players[taker].passes += side.passes
    # Free Passages come last, since one may be on a deed that has only just changed hands.
    for _, taker, side in offer.terms.sides():
        for passage in side.passages:
            passages = state.deeds[passage.space].passages
            passages[taker] = passages.get(taker, 0) + passage.landings
            deeds.deed_changed(play, passage.space)

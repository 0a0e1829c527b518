"""Hands deeds over, and lapses the offers and Free Passages that a change affects (KB-43, KB-46)."""

from collections.abc import Callable

from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.state import Deed, Offer, Terms


def close_offer(play: Play, offer: Offer, outcome: str) -> None:
    play.state.offers.remove(offer)
    terms = offer.terms
    play.tell("offer_closed", offer=offer.id, sender=terms.sender, receiver=terms.receiver, outcome=outcome)


def lapse_offers(play: Play, affected: Callable[[Terms], bool]) -> None:
    for offer in [offer for offer in play.state.offers if affected(offer.terms)]:
        close_offer(play, offer, "lapsed")


def deed_changed(play: Play, space: int) -> None:
    """What is accepted must be what was shown, so every offer that names the deed lapses."""
    lapse_offers(
        play,
        lambda terms: any(
            space in side.deeds or any(passage.space == space for passage in side.passages)
            for side in (terms.give, terms.take)
        ),
    )


def lapse_passage(play: Play, space: int, holder: int) -> None:
    if play.state.deeds[space].passages.pop(holder, 0):
        play.tell("passage_lapsed", seat=holder, space=space)


def hand_over(play: Play, space: int, taker: int | None, reason: str) -> None:
    """Gives a deed a new owner. The bank holds its deeds bare: no mortgage and no Free Passage."""
    deeds = play.state.deeds
    play.tell("deed", space=space, giver=play.state.owner(space), taker=taker, reason=reason)
    if taker is BANK:
        for holder in list(deeds[space].passages):
            lapse_passage(play, space, holder)
        del deeds[space]
    else:
        deeds.setdefault(space, Deed(taker)).owner = taker
        lapse_passage(play, space, taker)
    deed_changed(play, space)

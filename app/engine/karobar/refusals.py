"""Why the rules say no. Views give these codes too, so that a table can say why a button is dark."""

from app.engine.contract import Refusal
from app.engine.karobar import amounts

SENTENCES = {
    "game_over": "The game is over.",
    "out_of_game": "You are out of the game.",
    "not_your_turn": "It is not your turn.",
    "not_now": "The table is waiting for something else from you.",
    "stale": "That has already been settled.",
    "settling": "Wait until the table has settled what is under way.",
    "not_enough_cash": "You do not have the cash in hand.",
    "invalid_amount": "That amount is not allowed.",
    "already_sealed": "Your envelope is sealed and cannot be changed.",
    "not_held": "You are not in the Hold.",
    "no_pass": "You have no Customs Pass.",
    "no_such_flight": "No flight goes there from here.",
    "no_such_headline": "Pick one of the two front pages that you were shown.",
    "not_for_sale": "The bank does not hold that deed.",
    "not_your_deed": "That deed is not yours.",
    "not_a_city": "Only cities can be built on.",
    "circuit_incomplete": "You need the whole Circuit to build.",
    "circuit_mortgaged": "Lift every mortgage in the Circuit first.",
    "circuit_built": "Sell every building in the Circuit first.",
    "fully_built": "A Tower is as high as it goes.",
    "build_evenly": "Build on the Circuit's lower cities first.",
    "sell_evenly": "Sell from the Circuit's taller cities first.",
    "no_building": "There is no building to sell.",
    "mortgaged": "That deed is mortgaged.",
    "not_mortgaged": "That deed is not mortgaged.",
    "no_credit": "You have borrowed all that the bank will lend you.",
    "no_loan": "You owe the bank nothing.",
    "envelope_sealed": "You can repay once the envelopes are open.",
    "in_debt": "Your debt comes first.",
    "can_cover": "You can still raise the money, so you are not bankrupt.",
    "cannot_cover": "Even with all that you could raise, you cannot cover this debt.",
    "no_such_rival": "Deal with another player who is still in the game.",
    "not_your_offer": "That offer is not yours to answer.",
    "empty_offer": "Put something on at least one side.",
    "offer_open": "You already have an offer open to that player. Withdraw it first.",
    "already_declined": "They declined those very terms this Quarter.",
    "cannot_deliver": "One side offers more than that player has. Check its cash and deeds.",
    "splits_circuit": "A Circuit with buildings can only change hands whole.",
    "invalid_passage": (
        f"A Free Passage is 1 to {amounts.MAX_LANDINGS} landings on a deed its giver owns after the deal."
    ),
    "too_many_landings": f"Nobody may hold more than {amounts.MAX_LANDINGS} free landings on one deed.",
    "too_many_nudges": f"Nobody may end up with more than {amounts.MAX_NUDGES} Nudges.",
    "below_zero": "The deal would take someone's net worth below zero.",
    "no_preview": "Only offers, counters and draws have a preview.",
}


def refusal(code: str, message: str | None = None) -> Refusal:
    return Refusal(code, message or SENTENCES[code])


def refuse_if(code: str | None) -> None:
    """Raise what a `why_not_…` check returned, if anything."""
    if code:
        raise refusal(code)

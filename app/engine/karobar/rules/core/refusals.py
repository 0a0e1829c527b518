"""Words every refusal. Views give these codes too, so that the browser can say why a button is disabled."""

from app.engine.contract import Refusal
from app.engine.karobar.content import amounts
from app.phrases import Phrase, t

SENTENCES = {
    "game_over": t("The game is over."),
    "out_of_game": t("You are out of the game."),
    "not_your_turn": t("It is not your turn."),
    "not_now": t("The table is waiting for something else from you."),
    # Translators: "Settled" is decided, not paid.
    "stale": t("That has already been settled."),
    # Translators: "Settled" is finished, not paid.
    "settling": t("Wait until the table has settled what is under way."),
    "not_enough_cash": t("You do not have the cash in hand."),
    "invalid_amount": t("That amount is not allowed."),
    "dearer": t("That costs more now."),
    "already_sealed": t("Your envelope is sealed and cannot be changed."),
    "not_held": t("You are not in the Hold."),
    "no_pass": t("You have no Customs Pass."),
    "no_such_flight": t("No flight goes there from here."),
    "no_such_headline": t("Pick one of the two front pages that you were shown."),
    "not_for_sale": t("The bank does not hold that deed."),
    "kept_for_auction": t("That city is the next Quarter's Lot, and is sold only by sealed bids."),
    "not_your_deed": t("That deed is not yours."),
    "not_a_city": t("Only cities can be built on."),
    "circuit_incomplete": t("You need the whole Circuit to build."),
    "circuit_mortgaged": t("Lift every mortgage in the Circuit first."),
    "circuit_built": t("Sell every building in the Circuit first."),
    "fully_built": t("A Tower is as high as it goes."),
    # Translators: "Lower" cities have fewer buildings.
    "build_evenly": t("Build on the Circuit's lower cities first."),
    # Translators: "Taller" cities have more buildings.
    "sell_evenly": t("Sell from the Circuit's taller cities first."),
    "no_building": t("There is no building to sell."),
    "mortgaged": t("That deed is mortgaged."),
    "not_mortgaged": t("That deed is not mortgaged."),
    "no_credit": t("You have borrowed all that the bank will lend you."),
    "no_loan": t("You owe the bank nothing."),
    "envelope_sealed": t("You can repay once the envelopes are open."),
    "in_debt": t("Your debt comes first."),
    "can_cover": t("You can still raise the money, so you are not bankrupt."),
    "cannot_cover": t("Even with all that you could raise, you cannot cover this debt."),
    "no_such_rival": t("Deal with another player who is still in the game."),
    "not_your_offer": t("That offer is not yours to answer."),
    "empty_offer": t("Put something on at least one side."),
    "offer_open": t("You already have an offer open to that player. Withdraw it first."),
    # Translators: "They" is the one player to whom the offer goes.
    "already_declined": t("They declined those very terms this Quarter."),
    "cannot_deliver": t("One side offers more than that player has. Check its cash and deeds."),
    "splits_circuit": t("A Circuit with buildings can only change hands whole."),
    "invalid_passage": t(
        "A Free Passage is 1 to {most} landings on a deed its giver owns after the deal.",
        most=amounts.MAX_LANDINGS,
    ),
    "too_many_landings": t(
        "Nobody may hold more than {most} free landings on one deed.", most=amounts.MAX_LANDINGS
    ),
    "too_many_nudges": t("Nobody may end up with more than {most} Nudges.", most=amounts.MAX_NUDGES),
    "below_zero": t("The deal would take someone's net worth below zero."),
    "no_preview": t("Only offers, counters and draws have a preview."),
}


def refusal(code: str, message: Phrase | None = None) -> Refusal:
    return Refusal(code, message or SENTENCES[code])


def refuse_if(code: str | None) -> None:
    """Raises what a `why_not_…` check returned, if anything."""
    if code:
        raise refusal(code)

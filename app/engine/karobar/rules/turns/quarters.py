"""Opens a Quarter with its Headline or Newsroom, interest, due loans and the Grant (KB-28 to KB-31)."""

from app.engine.karobar import actions
from app.engine.karobar.agenda import (
    BeginQuarter,
    ChargeInterest,
    CollectLoan,
    GrantUnderdog,
    Newsroom,
    OpenLot,
)
from app.engine.karobar.rules.core import timing, worth
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.core.refusals import refusal
from app.engine.karobar.rules.finance import collection, loans
from app.engine.karobar.state import State


def front_pages(state: State) -> list[str]:
    return state.headlines.cards[:2]


def open_quarter(play: Play) -> None:
    state = play.state
    if state.headline:
        state.headlines.discards.append(state.headline)
    state.quarter += 1
    state.headline, state.stage, state.underdogs, state.declined = None, "opening", [], []
    play.tell("quarter", quarter=state.quarter, final=state.final_quarter)
    lot = [OpenLot()] if state.rules == "bazaar" else []
    play.then(ChargeInterest(), GrantUnderdog(), *lot, BeginQuarter())

    editor = next((seat for seat in reversed(state.out) if not state.players[seat].resigned), None)
    play.stock(state.headlines, 1 if editor is None else 2, "headlines")
    if editor is None:
        _print(play, state.headlines.cards.pop(0), editor)
    else:
        play.then(Newsroom(play.new_id(), editor))
        play.whisper(editor, "front_pages", headlines=front_pages(state))


def _print(play: Play, headline: str, editor: int | None) -> None:
    state = play.state
    state.headline = headline
    play.tell("headline", headline=headline, quarter=state.quarter, final=state.final_quarter, editor=editor)


def pick_headline(play: Play, seat: int, action: actions.PickHeadline) -> None:
    timing.open_question(play.state, seat, action, Newsroom)
    pages, deck = front_pages(play.state), play.state.headlines
    if action.headline not in pages:
        raise refusal("no_such_headline")
    play.answered()
    pages.remove(action.headline)
    deck.cards = deck.cards[2:] + pages
    _print(play, action.headline, seat)


def charge_interest_and_collect(play: Play) -> None:
    loans.charge_interest(play)
    play.then(*(CollectLoan(seat) for seat in collection.due_seats(play.state)))


def grant_underdog(play: Play) -> None:
    worths = worth.net_worths(play.state)
    least = min(worths.values())
    if play.state.quarter > 1 and least < max(worths.values()):
        play.state.underdogs = [seat for seat in worths if worths[seat] == least]
        for seat in play.state.underdogs:
            play.pay(BANK, seat, play.state.numbers.grant, "grant")

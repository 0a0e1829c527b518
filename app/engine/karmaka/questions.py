"""Who a question is put to, and its answers, the passive one first."""

from app.engine.karmaka import actions, steps
from app.engine.karmaka.cards import score
from app.engine.karmaka.state import State
from app.engine.karmaka.zones import cards_in, zone_at

_ORDERED = ("ruins", "deeds", "future", "their_deeds")


def asked(state: State, question: steps.Question) -> int:
    if isinstance(question, steps.Offer):
        return question.seats[0]
    if isinstance(question, steps.PickCard) and question.source.startswith("their_"):
        assert state.played.target is not None
        return state.played.target
    return state.actor


def answers(state: State, question: steps.Question) -> list[actions.Answer]:
    """One for each card, alike or not, so that how many there are depends on public counts alone (KM-19)."""
    match question:
        case steps.PlayCard():
            return _plays(state, question)
        case steps.PickPlayer():
            seats = state.seats_after(state.actor) if question.anyone else state.rivals()
            return [actions.PickPlayer(seat) for seat in seats]
        case steps.PickCard():
            return _picks(state, question)
        case steps.Redraw():
            return [actions.PickNumber(number) for number in range(state.played.cards_picked + 2)]
        case steps.Offer():
            return [actions.Refuse(), actions.Accept()]
    return [actions.SpendRings(), actions.KeepRings()]


def _plays(state: State, question: steps.PlayCard) -> list[actions.Answer]:
    player = state.players[state.actor]
    # For someone who must play, the passive action is the Deed that scores most.
    hand = sorted(player.hand, key=lambda card: -score([*player.deeds, card]))
    plays = [actions.Play(card, way) for card in hand for way in ("deed", "future", "ability")]
    return [actions.Pass(), *plays] if question.extra or player.deck else [*plays]


def _picks(state: State, question: steps.PickCard) -> list[actions.Answer]:
    zone = zone_at(state, question.source)
    cards = state.glimpse.cards if question.source == "shown" and state.glimpse else cards_in(state, zone)
    picks = [
        actions.PickCard(card, index if question.source in _ORDERED else None)
        for index, card in reversed(list(enumerate(cards)))
        if question.to is not None or (zone.seat, index) not in state.played.copied
    ][: question.depth]
    return [actions.Pass(), *picks] if question.optional else [*picks]

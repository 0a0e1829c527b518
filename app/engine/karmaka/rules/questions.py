"""Says who a question is put to, and lists its answers with the passive one first."""

from app.engine.karmaka import actions, agenda
from app.engine.karmaka.cards import score
from app.engine.karmaka.rules.zones import cards_in, zone_at
from app.engine.karmaka.state import State

_ORDERED = ("ruins", "deeds", "future", "their_deeds")


def asked(state: State, question: agenda.Question) -> int:
    if isinstance(question, agenda.Offer):
        return question.seats[0]
    if isinstance(question, agenda.PickCard) and question.source.startswith("their_"):
        assert state.played.target is not None
        return state.played.target
    return state.actor


def answers(state: State, question: agenda.Question) -> list[actions.Answer]:
    """Lists an answer for each card, alike or not, so that their number gives no secret away (KM-19)."""
    match question:
        case agenda.PlayCard():
            return _plays(state, question)
        case agenda.PickPlayer():
            seats = state.seats_after(state.actor) if question.anyone else state.rivals()
            return [actions.PickPlayer(seat) for seat in seats]
        case agenda.PickCard():
            return _picks(state, question)
        case agenda.Redraw():
            return [actions.PickNumber(number) for number in range(state.played.cards_picked + 2)]
        case agenda.Offer():
            return [actions.Refuse(), actions.Accept()]
    return [actions.SpendRings(), actions.KeepRings()]


def _plays(state: State, question: agenda.PlayCard) -> list[actions.Answer]:
    player = state.players[state.actor]
    # For someone who must play, the passive action is the Deed that scores most.
    hand = sorted(player.hand, key=lambda card: -score([*player.deeds, card]))
    plays = [actions.PlayFromHand(card, way) for card in hand for way in ("deed", "future", "ability")]
    return [actions.Pass(), *plays] if question.extra or player.deck else [*plays]


def _picks(state: State, question: agenda.PickCard) -> list[actions.Answer]:
    zone = zone_at(state, question.source)
    cards = state.glimpse.cards if question.source == "shown" and state.glimpse else cards_in(state, zone)
    picks = [
        actions.PickCard(card, index if question.source in _ORDERED else None)
        for index, card in reversed(list(enumerate(cards)))
        if question.to is not None or (zone.seat, index) not in state.played.copied
    ][: question.depth]
    return [actions.Pass(), *picks] if question.optional else [*picks]

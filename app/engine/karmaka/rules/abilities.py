"""Carries out an ability, copies included, and the karmic offer after it (KM-14 to KM-23)."""

from msgspec.structs import replace

from app.engine.karmaka import actions, agenda
from app.engine.karmaka.cards import CARDS, MAX_PLAYS
from app.engine.karmaka.rules.play import Play
from app.engine.karmaka.rules.zones import CENTRE, RUINS, WELL, Zone, cards_in, zone_at
from app.engine.karmaka.state import Glimpse, Resolving, State


def play_card(play: Play, answer: actions.PlayFromHand) -> None:
    state = play.state
    hand = Zone("hand", state.actor)
    index = cards_in(state, hand).index(answer.card)
    state.plays += 1
    if answer.way != "ability":
        play.move_at(hand, index, Zone("deeds" if answer.way == "deed" else "future", state.actor))
        return
    state.resolving = Resolving(centre=[])
    play.move_at(hand, index, CENTRE)
    play.then(agenda.KarmicCost())
    _run(play, answer.card)


def _run(play: Play, card: str) -> None:
    played = play.state.played
    if played.abilities:
        play.tell("copied", seat=play.state.actor, card=card)
    played.abilities.append(card)
    played.cards_picked = 0
    play.then(*CARDS[card].ability)


def pick_player(play: Play, seat: int) -> None:
    state, played = play.state, play.state.played
    played.target = seat
    if seat in state.rivals() and seat not in played.picked:
        played.picked.append(seat)
    play.tell("targeted", seat=state.actor, target=seat)


def pick_card(play: Play, question: agenda.PickCard, answer: actions.PickCard) -> None:
    state, source = play.state, zone_at(play.state, question.source)
    index = cards_in(state, source).index(answer.card) if answer.index is None else answer.index
    if question.to is None:
        state.played.copied.append((state.actor, index))
    else:
        play.move_at(source, index, zone_at(state, question.to))
    state.played.cards_picked += 1
    if question.source == "shown":
        state.glimpse = None
    if question.times > 1:
        play.then(replace(question, times=question.times - 1))
    if question.copies:
        _run(play, answer.card)


def redraw(play: Play, number: int) -> None:
    play.take(WELL, Zone("hand", play.state.actor), number)


def show_hand(play: Play, item: agenda.ShowHand) -> None:
    state, zone = play.state, zone_at(play.state, "their_hand")
    assert zone.seat is not None
    cards = list(cards_in(state, zone))
    if item.count is not None and len(cards) > item.count:
        cards = sorted([cards.pop(play.chance.draw(len(cards), "hand")) for _ in range(item.count)])
    state.glimpse = Glimpse(zone.seat, cards)
    play.tell("shown", seat=state.actor, target=zone.seat, count=len(cards))
    if cards:
        play.whisper({state.actor, zone.seat}, "seen", cards=list(cards))


def copy_exposed(play: Play) -> None:
    zone, played = zone_at(play.state, "their_deeds"), play.state.played
    assert zone.seat is not None
    deeds = cards_in(play.state, zone)
    exposed = (zone.seat, len(deeds) - 1)
    if deeds and exposed not in played.copied:
        played.copied.append(exposed)
        _run(play, deeds[-1])


def offered_to(state: State) -> list[int]:
    """KM-17: a lone target is asked alone; otherwise all the rivals are, in turn."""
    picked = state.played.picked
    return picked if len(picked) == 1 else state.rivals()


def karmic_cost(play: Play) -> None:
    play.then(agenda.Offer(tuple(offered_to(play.state))))


def answer_offer(play: Play, offer: agenda.Offer, accepted: bool) -> None:
    state, (seat, *others) = play.state, offer.seats
    if not accepted:
        play.tell("refused", seat=seat, card=state.played.centre[0])
        if others:
            play.then(agenda.Offer(tuple(others)))
            return
    play.move_all(CENTRE, Zone("future", seat) if accepted else RUINS)
    if state.played.grants_play and state.plays < MAX_PLAYS:
        play.then(agenda.PlayCard(extra=True))
    state.resolving = None

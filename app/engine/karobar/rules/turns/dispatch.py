"""Draws a Dispatch and carries it out (KB-27)."""

from app.engine.karobar.content.board import SIZE
from app.engine.karobar.content.cards import CUSTOMS_PASS, DISPATCHES, Dispatch
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.turns import flights, movement


def draw_card(play: Play) -> None:
    deck = play.state.dispatches
    play.stock(deck, 1, "dispatches")
    card = deck.cards.pop(0)
    # No card leads to another Dispatch space, so it is safe to discard this one before it is done.
    if card != CUSTOMS_PASS:
        deck.discards.append(card)
    play.tell("dispatch", seat=play.state.current, card=card)
    _carry_out(play, DISPATCHES[card])


def _carry_out(play: Play, card: Dispatch) -> None:
    state, seat = play.state, play.state.current
    match card.effect:
        case "receive":
            play.pay(BANK, seat, card.number, "dispatch")
        case "per_deed":
            play.pay(BANK, seat, card.number * len(state.deeds_of(seat)), "dispatch")
        case "gifts":
            for rival in state.rivals(seat):
                play.pay(rival, seat, min(card.number, state.players[rival].cash), "dispatch")
        case "pay":
            play.charge(card.number, "dispatch")
        case "per_building":
            play.charge(card.number * state.buildings_of(seat), "dispatch")
        case "pay_each":
            rivals = state.rivals(seat)
            play.charge(card.number * len(rivals), "dispatch", rivals)
        case "fly":
            flights.offer_flight(play, free=True)
        case "nudge":
            play.gain_nudge()
        case "customs_pass":
            play.player.passes += 1
        case "advance":
            movement.go_forward(play, (card.number - play.player.position) % SIZE)
        case "go_back":
            movement.go_back(play, card.number)
        case "hold":
            movement.go_to_hold(play)

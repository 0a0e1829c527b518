"""Settles the space that a piece has come to (KB-10, KB-17, KB-21 to KB-24)."""

from app.engine.karobar.agenda import AuditQuestion, ExchangeQuestion, OfferFlight, Purchase
from app.engine.karobar.content import amounts
from app.engine.karobar.content.board import BOARD
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.rules.property import rent
from app.engine.karobar.rules.turns import dispatch
from app.engine.karobar.state import State


def port_levy(state: State, seat: int) -> int:
    return max(amounts.LEVY_AT_LEAST, amounts.LEVY_PER_BUILDING * state.buildings_of(seat))


def settle_space(play: Play, by_roll: bool) -> None:
    state, seat, space = play.state, play.state.current, play.player.position
    state.landings[space] += 1
    if by_roll and BOARD[space].kind == "airport":
        play.then(OfferFlight())
    match BOARD[space].kind:
        case "city" | "airport" | "utility":
            if space in state.deeds:
                rent.collect_rent(play, space)
            elif space == state.lot:
                play.tell("lot_visited", seat=seat, space=space)
            else:
                play.then(Purchase(play.new_id(), seat, space))
        case "dispatch":
            dispatch.draw_card(play)
        case "duty":
            play.charge(amounts.CUSTOMS_DUTY, "duty")
        case "levy":
            play.charge(port_levy(state, seat), "levy")
        case "lounge":
            play.gain_nudge()
        case "audit":
            play.then(AuditQuestion(play.new_id(), seat))
        case "exchange":
            play.then(ExchangeQuestion(play.new_id(), seat))
        case "meridian" | "hold":
            pass

"""Plays the Audit, and the ways out of Customs Hold (KB-23, KB-25)."""

from app.engine.karobar import actions
from app.engine.karobar.agenda import AuditQuestion, MoveByDice
from app.engine.karobar.content import amounts
from app.engine.karobar.content.cards import CUSTOMS_PASS
from app.engine.karobar.rules.core import timing
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.core.refusals import refusal, refuse_if
from app.engine.karobar.rules.turns import movement
from app.engine.karobar.state import Player


def pay_fine(play: Play, seat: int, action: actions.PayFine) -> None:
    timing.open_question(play.state, seat, action, AuditQuestion)
    if play.player.cash < amounts.AUDIT_FINE:
        raise refusal("not_enough_cash")
    play.answered()
    play.pay(seat, BANK, amounts.AUDIT_FINE, "fine")


def go_to_hold(play: Play, seat: int, action: actions.GoToHold) -> None:
    timing.open_question(play.state, seat, action, AuditQuestion)
    play.answered()
    movement.go_to_hold(play)


def why_not_pay_bond(player: Player) -> str | None:
    if not player.held:
        return "not_held"
    return "not_enough_cash" if player.cash < amounts.BOND else None


def why_not_use_pass(player: Player) -> str | None:
    if not player.held:
        return "not_held"
    return None if player.passes else "no_pass"


def _release(play: Play, how: str) -> None:
    play.player.held = False
    play.player.misses = 0
    play.tell("released", seat=play.state.current, how=how)


def pay_bond(play: Play, seat: int, action: actions.PayBond) -> None:
    timing.require_turn(play.state, seat, "roll")
    refuse_if(why_not_pay_bond(play.player))
    play.pay(seat, BANK, amounts.BOND, "bond")
    _release(play, "bond")


def use_pass(play: Play, seat: int, action: actions.UsePass) -> None:
    timing.require_turn(play.state, seat, "roll")
    refuse_if(why_not_use_pass(play.player))
    play.player.passes -= 1
    play.state.dispatches.discards.append(CUSTOMS_PASS)
    _release(play, "pass")


def roll_while_held(play: Play, doubles: bool) -> None:
    if play.player.misses == amounts.MAX_MISSES:
        _release(play, "third_roll")
        play.then(MoveByDice())
        play.charge(amounts.BOND, "bond")
    elif doubles:
        _release(play, "doubles")
        play.then(MoveByDice())
    else:
        play.player.misses += 1
        play.tell("missed", seat=play.state.current, misses=play.player.misses)

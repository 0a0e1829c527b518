"""Rolls, nudges and passes the turn on (KB-3, KB-5, KB-6)."""

from app.engine.karobar import actions
from app.engine.karobar.agenda import MoveByDice, NudgeQuestion
from app.engine.karobar.rules.core import timing
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.rules.turns import hold, movement, quarters
from app.engine.karobar.state import State


def begin_turn(play: Play, seat: int) -> None:
    play.state.current = seat
    play.state.stage = "roll"
    play.tell("turn", seat=seat)


def roll(play: Play, seat: int, action: actions.Roll) -> None:
    state = play.state
    timing.require_turn(state, seat, "roll", "bonus")
    state.dice = (play.chance.die(), play.chance.die())
    doubles = state.dice[0] == state.dice[1]
    bonus = doubles and state.stage == "roll" and not play.player.held
    state.stage = "bonus" if bonus else "done"
    play.tell("rolled", seat=seat, dice=list(state.dice), bonus=bonus)
    if play.player.held:
        hold.roll_while_held(play, doubles)
    else:
        play.then(MoveByDice())


def _move(play: Play, nudged_by: int = 0) -> None:
    movement.go_forward(play, sum(play.state.dice or ()) + nudged_by, by_roll=True)


def offer_nudge_or_move(play: Play) -> None:
    if play.player.nudges:
        play.then(NudgeQuestion(play.new_id(), play.state.current))
    else:
        _move(play)


def keep(play: Play, seat: int, action: actions.Keep) -> None:
    timing.open_question(play.state, seat, action, NudgeQuestion)
    play.answered()
    _move(play)


def nudge(play: Play, seat: int, action: actions.Nudge) -> None:
    timing.open_question(play.state, seat, action, NudgeQuestion)
    play.answered()
    play.player.nudges -= 1
    play.tell("nudged", seat=seat, by=action.by)
    _move(play, action.by)


def end_turn(play: Play, seat: int, action: actions.EndTurn) -> None:
    timing.require_turn(play.state, seat, "done")
    pass_turn_on(play)


def _still_to_play(state: State) -> list[int]:
    """Lists the seats that play after the current player in this Quarter."""

    def place(seat: int) -> int:
        return (seat - state.first) % len(state.players)

    return [seat for seat in state.in_game() if place(seat) > place(state.current)]


def rings_bell(state: State) -> bool:
    """Says whether the turn that is being played is the game's last."""
    return state.final_quarter and state.stage != "opening" and not _still_to_play(state)


def pass_turn_on(play: Play) -> None:
    state = play.state
    if still_to_play := _still_to_play(state):
        begin_turn(play, still_to_play[0])
    elif state.final_quarter:
        play.end("closing_bell")
    else:
        quarters.open_quarter(play)

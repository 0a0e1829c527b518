"""Rolling, nudging and passing the turn on (KB-3, KB-5, KB-6)."""

from app.engine.karobar import actions, hold, movement, quarters, timing
from app.engine.karobar.play import Play
from app.engine.karobar.steps import Move, NudgeChoice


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
        play.then(Move())


def _move(play: Play, nudged_by: int = 0) -> None:
    movement.go_forward(play, sum(play.state.dice or ()) + nudged_by, by_roll=True)


def offer_nudge_or_move(play: Play) -> None:
    if play.player.nudges:
        play.then(NudgeChoice(play.new_id(), play.state.current))
    else:
        _move(play)


def keep(play: Play, seat: int, action: actions.Keep) -> None:
    timing.open_choice(play.state, seat, action, NudgeChoice)
    play.answered()
    _move(play)


def nudge(play: Play, seat: int, action: actions.Nudge) -> None:
    timing.open_choice(play.state, seat, action, NudgeChoice)
    play.answered()
    play.player.nudges -= 1
    play.tell("nudged", seat=seat, by=action.by)
    _move(play, action.by)


def end_turn(play: Play, seat: int, action: actions.EndTurn) -> None:
    timing.require_turn(play.state, seat, "done")
    pass_turn_on(play)


def pass_turn_on(play: Play) -> None:
    state = play.state

    def place(seat: int) -> int:
        return (seat - state.first) % len(state.players)

    still_to_play = [seat for seat in state.in_game() if place(seat) > place(state.current)]
    if still_to_play:
        begin_turn(play, still_to_play[0])
    elif state.final_quarter:
        play.end("closing_bell")
    else:
        quarters.open_quarter(play)

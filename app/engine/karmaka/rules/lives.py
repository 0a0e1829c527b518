"""Plays the start of a turn, and the limbo between two lives (KM-9, KM-10, KM-25 to KM-31)."""

from typing import Literal

from app.engine.karmaka import agenda
from app.engine.karmaka.cards import LIFE_CARDS, TOP_RUNG, score, score_needed
from app.engine.karmaka.rules.play import Play
from app.engine.karmaka.rules.zones import RUINS, WELL, Zone


def begin_turn(play: Play, seat: int) -> None:
    state, player = play.state, play.state.players[seat]
    state.actor, state.plays, state.glimpse = seat, 0, None
    play.then(agenda.BeginTurn(state.seats_after(seat)[0]))
    play.tell("turn", seat=seat)
    if player.hand or player.deck:
        play.take(Zone("deck", seat), Zone("hand", seat), 1)
        play.then(agenda.PlayCard())
    else:
        _die(play)


def _die(play: Play) -> None:
    seat = play.state.actor
    player = play.state.players[seat]
    reached, needed = score(player.deeds), score_needed(player.rung)
    play.tell("died", seat=seat, life=player.life, score=reached, needed=needed)
    play.then(agenda.Rebirth())
    if reached >= needed:
        climb(play, rings=0)
    elif player.rings >= needed - reached:
        play.then(agenda.SpendRings(needed - reached))
    else:
        gain_ring(play)


def climb(play: Play, rings: int) -> None:
    seat = play.state.actor
    player = play.state.players[seat]
    if player.resigned and player.rung + 1 == TOP_RUNG:
        gain_ring(play)  # Whoever has resigned cannot win.
        return
    player.rings -= rings
    player.rung += 1
    play.tell("climbed", seat=seat, rung=player.rung, spent=rings)
    if player.rung == TOP_RUNG:
        end(play, player.team, "transcendence")


def gain_ring(play: Play) -> None:
    player = play.state.players[play.state.actor]
    player.rings += 1
    play.tell("ring", seat=play.state.actor, rings=player.rings)


def rebirth(play: Play) -> None:
    seat = play.state.actor
    player = play.state.players[seat]
    play.move_all(Zone("deeds", seat), RUINS)
    play.move_all(Zone("future", seat), Zone("hand", seat))
    play.take(WELL, Zone("deck", seat), LIFE_CARDS - len(player.hand))
    player.life += 1
    play.tell("reborn", seat=seat, life=player.life, rung=player.rung)


def end(play: Play, team: int, reason: Literal["transcendence", "last_left"]) -> None:
    play.state.winning_team, play.state.ended = team, reason
    play.state.agenda.clear()
    play.tell("ended", reason=reason)

"""Takes a bankrupt player out of the game (KB-40)."""

from app.engine.karobar.agenda import OpenAuction, PassTurnOn
from app.engine.karobar.content.cards import CUSTOMS_PASS
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.property import building, deeds


def go_out(play: Play, seat: int, creditors: list[int], resigned: bool = False) -> None:
    state, player = play.state, play.state.players[seat]
    heir = creditors[0] if len(creditors) == 1 else BANK
    play.tell("bankrupt", seat=seat, creditors=list(creditors), resigned=resigned)
    deeds.lapse_offers(play, lambda terms: seat in (terms.sender, terms.receiver))
    for space in sorted(state.deeds):
        deeds.lapse_passage(play, space, seat)
    while (built := building.next_to_sell(state, seat)) is not None:
        building.sell_top(play, built)
    play.pay_shares(seat, creditors, player.cash, "bankruptcy")
    owned = state.deeds_of(seat)
    for space in owned:
        deeds.hand_over(play, space, heir, "bankruptcy")

    state.dispatches.discards += [CUSTOMS_PASS] * player.passes
    player.passes = player.nudges = player.balance = player.misses = 0
    player.due, player.held, player.resigned = None, False, resigned
    state.out.append(seat)

    if len(state.in_game()) == 1:
        play.end("last_player")
        return
    if seat == state.current and state.stage != "opening":
        # KB-8: what was left of their roll is dropped, and their turn ends after the auctions.
        state.agenda = [PassTurnOn()]
        state.stage = "done"
    if heir is BANK:
        play.then(*(OpenAuction(space) for space in owned))

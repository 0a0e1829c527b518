import pytest
from msgspec.structs import replace

from app.engine.chance import HashChance
from app.engine.contract import Event
from app.engine.karobar import Karobar
from app.games import GAMES
from tests.engine import long_run
from tests.engine.random_play import Hooks, hooks_for, play_numbered, setups
from tests.support.tools import ROOT

EVERY_SETUP = [
    pytest.param(entry.game, number, id="-".join([entry.game.id, str(seats), *options.values()]))
    for entry in GAMES.values()
    for number, (seats, options) in enumerate(setups(entry.game))
]
EVERY_GAME = [pytest.param(entry.game, id=game_id) for game_id, entry in GAMES.items()]


@pytest.mark.parametrize(("game", "number"), EVERY_SETUP)
@pytest.mark.slow
def test_random_games_pass_every_check(game, number):
    for lap in range(2):
        tally = play_numbered(game, number + lap * len(setups(game)), audit_share=0.1)
        assert tally["games"] == 1


@pytest.mark.parametrize("game", EVERY_GAME)
@pytest.mark.slow
def test_a_game_passes_with_every_position_audited(game):
    tally = play_numbered(game, 1, audit_share=1)
    assert tally["positions audited"] >= tally["actions"] > 0


def has_clock(game, number):
    return hooks_for(game).has_clock(setups(game)[number][1])


@pytest.mark.parametrize(("game", "number"), [setup for setup in EVERY_SETUP if has_clock(*setup.values)])
def test_passive_actions_alone_finish_a_game_with_a_clock(game, number):
    seats, options = setups(game)[number]
    chance = HashChance(bytes([number]))
    state, _ = game.start(seats, options, chance)
    for _ in range(5_000):
        if not (waited_on := game.waiting_on(state)):
            break
        game.apply(state, waited_on[0], game.passive(state, waited_on[0]), chance)
    assert game.result(state)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_games_number_is_enough_to_repeat_it(game):
    assert play_numbered(game, 2, audit_share=0.02) == play_numbered(game, 2, audit_share=0.02)


def test_the_long_run_prints_its_totals(capsys):
    long_run.main(["--game", "karobar", "--games", "2"])
    assert " 2  games\n" in capsys.readouterr().out


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_own_hooks_are_found(game_id):
    """A game may have none, so a file that was moved would otherwise be passed over in silence."""
    written = list((ROOT / "tests/engine" / game_id).rglob("hooks.py"))
    assert (hooks_for(GAMES[game_id].game) is not Hooks) == bool(written)


class LeaksAList(Karobar):
    def apply(self, state, seat, action, chance):
        return [*super().apply(state, seat, action, chance), Event({"type": "count", "all": state.landings})]


class KeepsAnOldView(Karobar):
    def show(self, state, seats, before=None):
        shown = super().show(state, seats, before)
        return replace(shown, seats=[*before.seats[:1], *shown.seats[1:]]) if before else shown


class DrawsBeforeRefusing(Karobar):
    def apply(self, state, seat, action, chance):
        chance.die()
        return super().apply(state, seat, action, chance)


class HidesTheGrant(Karobar):
    def apply(self, state, seat, action, chance):
        events = super().apply(state, seat, action, chance)
        return [event for event in events if event.body.get("reason") != "grant"]


class ListsTooMuch(Karobar):
    def legal(self, state, seat):
        return [*super().legal(state, seat), {"type": "use_pass"}]


class ListsTooLittle(Karobar):
    def legal(self, state, seat):
        return [action for action in super().legal(state, seat) if action["type"] != "borrow" or seat]


class RemembersOutsideTheState(Karobar):
    count = 0

    def apply(self, state, seat, action, chance):
        self.count += 1
        return [*super().apply(state, seat, action, chance), Event({"type": "count", "count": self.count})]


@pytest.mark.parametrize(
    "faulty",
    [
        LeaksAList,
        KeepsAnOldView,
        DrawsBeforeRefusing,
        HidesTheGrant,
        ListsTooMuch,
        ListsTooLittle,
        RemembersOutsideTheState,
    ],
)
def test_the_suite_catches_a_planted_fault(faulty):
    with pytest.raises(AssertionError):
        play_numbered(faulty(), 0, audit_share=0.2)

"""Tests every game's secrets against all that the engine shows, tells, lists, previews and refuses."""

import pytest

from app.engine.contract import Refusal
from app.engine.karuba import Karuba
from tests.engine.secrecy import World, every_secret, knowers, secrets_of


def check(game, secret):
    first, *others = (World(game, secret, value) for value in secret.values)
    assert [knowers(first, other) for other in others] == [list(secret.keepers)] * len(others)
    if secret.telling:
        for world in (first, *others):
            world.play(*secret.telling)
        assert [knowers(first, other) for other in others] == [first.watchers] * len(others)


@pytest.mark.parametrize(("game", "secret"), every_secret())
def test_only_its_keepers_can_tell(game, secret):
    check(game, secret)


class ShowsTheLastTile(Karuba):
    def private_view(self, state, seat):
        return super().private_view(state, seat) | {"last": state.order[-1]}


class RefusesARivalsCell(Karuba):
    def apply(self, state, seat, action, chance):
        cells = [getattr(choice, "cell", "") for other, choice in state.choices.items() if other != seat]
        if action.get("cell") in cells:
            raise Refusal("cell_taken", "Taken.")
        return super().apply(state, seat, action, chance)


@pytest.mark.parametrize(
    ("faulty", "name"), [(ShowsTheLastTile, "ku34_the_tile_order"), (RefusesARivalsCell, "ku35_a_choice")]
)
def test_the_suite_catches_a_planted_leak(faulty, name):
    [secret] = [secret for secret in secrets_of(faulty.id).SECRETS if secret.name == name]
    with pytest.raises(AssertionError):
        check(faulty(), secret)

"""What a player reads of a game can be translated, and nothing that is stored or played with can."""

import re

import msgspec
import pytest

from app import phrases
from app.bots import random_bot
from app.bots.matches import observation
from app.engine.chance import HashChance
from app.engine.contract import Step, plain
from app.games import GAMES
from app.phrases import Phrase

ID = re.compile(r"[a-z0-9_-]+|[A-F][1-5]|[NESW]+")
"""Besides ids in small letters, Karuba has cells and sides."""
IN_EVERY_SUMMARY = {"title", "blurb", "name", "label", "detail"}
IN_DATA = {
    "karobar": {"name", "title", "text", "effect", "mark", *GAMES["karobar"].game.data()["refusals"]},
    "karuba": set(),
    "karmaka": {"name", "text"},
}


def strings_in(thing, key=None):
    """Yields every string with the key that it is under. A key itself is under None."""
    if isinstance(thing, msgspec.Struct):
        thing = msgspec.structs.asdict(thing)
    if isinstance(thing, str):
        yield key, thing
    elif isinstance(thing, dict):
        for name, value in thing.items():
            yield from strings_in(name)
            yield from strings_in(value, name)
    elif isinstance(thing, list | tuple):
        for each in thing:
            yield from strings_in(each, key)


def phrased_keys(thing):
    """Returns the keys that hold phrases, having checked that all other strings are ids."""
    found = list(strings_in(thing))
    assert [text for _, text in found if not (isinstance(text, Phrase) or ID.fullmatch(text))] == []
    assert [text for _, text in found if isinstance(text, Phrase) and ID.fullmatch(text)] == []
    return {key for key, text in found if isinstance(text, Phrase)}


@pytest.mark.parametrize("game_id", GAMES)
def test_the_names_and_texts_in_a_games_data_are_phrases_and_its_ids_are_not(game_id):
    assert phrased_keys(GAMES[game_id].game.phrased_data()) == IN_DATA[game_id]


@pytest.mark.parametrize("game_id", GAMES)
def test_the_names_and_texts_in_a_games_summary_are_phrases_and_its_ids_are_not(game_id):
    game = GAMES[game_id].game
    summary = {key: getattr(game, key) for key in ("id", "title", "blurb", "credit", "pieces", "options")}
    assert phrased_keys(summary) == IN_EVERY_SUMMARY | ({"credit"} if game.credit else set())


@pytest.mark.parametrize("game_id", GAMES)
def test_the_data_that_bots_read_is_a_plain_copy_that_is_made_once(game_id):
    game = GAMES[game_id].game
    assert game.data() == plain(game.phrased_data())
    assert {type(text) for _, text in strings_in(game.data())} == {str}
    assert game.data() is game.data()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_is_played_without_making_or_keeping_a_phrase(game_id, monkeypatch):
    game, chance = GAMES[game_id].game, HashChance(b"phrases")
    game.data()
    monkeypatch.setattr(phrases, "fill", lambda message, _: pytest.fail(f"{message!r} was built"))
    state, events = game.start(2, game.settle_options({}), chance)
    steps = []
    while True:
        # With no hook, msgspec refuses a phrase.
        shown = game.show(game.load(game.save(state)), 2)
        msgspec.json.encode([events, shown.public, shown.seats])
        public = [event.body for event in events if event.audience is None]
        steps.append(Step(public, plain(shown.public)))
        if not shown.waiting_on:
            break
        seat = shown.waiting_on[0]
        action = random_bot.choose(observation(game, state, seat, seed=len(steps)))
        events = game.apply(state, seat, action, chance)
    result = game.result(state)
    assert result.winners
    msgspec.json.encode([result, game.story(steps, result)])

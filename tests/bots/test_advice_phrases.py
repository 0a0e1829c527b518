"""A suggestion's reason can be read in any language."""

import pickle
import re
from functools import cache

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from app.bots.matches import Match
from app.games import GAMES
from app.phrases import Phrase
from app.translations.language import Language

OPTIONS = {"karobar": {"rules": "bazaar"}, "karuba": {"setup": "chosen"}, "karmaka": {}}
AMOUNT_OR_CELL = re.compile(r"₹[\d,]+|\d+%|[A-F][1-5]")


@cache
def advice_of_a_game(game_id):
    """Plays a whole game in which everyone does as they are advised."""
    entry, given = GAMES[game_id], []

    def follow(seen):
        given.append(entry.bots.advise(seen))
        return given[-1].action

    match = Match(entry.game, [follow] * 3, "phrases", OPTIONS[game_id]).play()
    assert entry.game.result(match.state)
    return given


def strings_in(text):
    yield text
    for value in text.values.values() if isinstance(text, Phrase) else ():
        if isinstance(value, str):
            yield from strings_in(value)


def phrases_in(text):
    return [each for each in strings_in(text) if isinstance(each, Phrase)]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_reason_is_a_phrase_made_of_phrases_and_amounts(game_id):
    reasons = [advice.reason for advice in advice_of_a_game(game_id)]
    assert {type(reason) for reason in reasons} == {Phrase}
    assert len({reason.message for reason in reasons}) > 3
    unmarked = {each for reason in reasons for each in strings_in(reason) if not isinstance(each, Phrase)}
    assert [each for each in unmarked if not AMOUNT_OR_CELL.fullmatch(each)] == []


@pytest.mark.parametrize("game_id", GAMES)
def test_advice_from_another_process_is_still_translated(game_id, tmp_path):
    given, catalogue = advice_of_a_game(game_id), Catalog("hi", fuzzy=False)
    for each in (phrase for advice in given for phrase in phrases_in(advice.reason)):
        if each.plural:
            catalogue.add((each.message, each.plural), (f"«{each.message}»", f"«{each.plural}»"))
        else:
            catalogue.add(each.message, f"«{each.message}»", context=each.context)
    with (tmp_path / "hi.po").open("wb") as file:
        write_po(file, catalogue)
    language = Language("hi", tmp_path / "hi.po")
    for advice in given:
        translated = language.translate(pickle.loads(pickle.dumps(advice)).reason)
        assert translated.count("«") == len(phrases_in(advice.reason))
        assert re.sub("[«»]", "", translated) == advice.reason

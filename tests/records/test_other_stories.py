"""The figures of Karuba's and Karmaka's stories, and what every race has in common."""

import pytest

from app.engine import races
from app.engine.karmaka.cards import score
from tests.engine.karmaka import table as karmaka
from tests.engine.karuba import table as karuba
from tests.records.played import Played, recorded

A, B = 0, 1


def story(table):
    return table.game.story(table.steps, table.result)


@pytest.mark.parametrize(
    ("standings", "winners", "for_good", "changes"),
    [
        ([[0, 0], [1, 0], [1, 2], [2, 2], [3, 2], [4, 2]], [A], 4, 2),
        ([[0, 0], [1, 0], [1, 1], [2, 1]], [A], 3, 0),
        ([[0, 0], [1, 0], [1, 1]], [A], None, 0),
        ([[0, 0], [0, 5]], [A], None, 0),
        ([[0], [3]], [A], None, 0),
    ],
)
def test_the_lead(standings, winners, for_good, changes):
    assert (races.ahead_for_good(standings, winners), races.lead_changes(standings)) == (for_good, changes)


def test_karubas_race_with_a_tie_at_a_temple():
    """KU-28: both gain the top value, the second partly in crystals."""
    table = karuba.Table(2)
    table.at_the_gate(A, "blue")
    table.at_the_gate(B, "blue", "brown")
    recorded(table).play({A: "D4"})
    table.play({A: ("blue", "temple"), B: ("blue", "temple")})
    table.play({B: ("brown", "temple")})
    table.play_out()
    told = story(table)
    assert told["scores"][:4] == [[0, 0], [0, 0], [5, 5], [5, 10]]
    assert told["decisive"] == {"round": 3, "step": 6}
    assert told["arrivals"] == [
        {"step": 4, "round": 2, "seat": A, "colour": "blue", "value": 5, "crystals": 0},
        {"step": 4, "round": 2, "seat": B, "colour": "blue", "value": 3, "crystals": 2},
        {"step": 6, "round": 3, "seat": B, "colour": "brown", "value": 5, "crystals": 0},
    ]
    assert told["rounds"] == [
        {"placed": 1, "moved": 1, "passed": 34, "steps": 1},
        {"placed": 0, "moved": 2, "passed": 34, "steps": 2},
    ]


def test_karubas_rounds_are_all_there_when_everyone_resigns():
    table = recorded(karuba.Table(1))
    table.act(A, "resign")
    assert story(table)["scores"] == [[0]] * 37


@pytest.mark.parametrize("number", range(4))
def test_karubas_sums_reconcile(number):
    played = Played("karuba", 1 + number, number)
    told, view = played.story, played.steps[-1].view
    assert (len(told["scores"]), told["scores"][-1]) == (view["round"] + 1, played.result.scores)
    for seat, island in enumerate(view["islands"]):
        won = {each["colour"]: each["value"] for each in told["arrivals"] if each["seat"] == seat}
        done = told["rounds"][seat]
        assert (won, done["placed"]) == (island["artifacts"], len(island["tiles"]))
        assert island["resigned"] or done["placed"] + done["moved"] + done["passed"] == view["round"]


def test_a_karmaka_life_that_ends_in_the_same_action_as_its_last_deed():
    """KM-25 to KM-28. B has nothing left, so A's card is the last move before B dies, and B's before A."""
    table = karmaka.Table(2)
    table.set(A, hand="transmigrate", deeds="destiny", rings=1)
    table.set(B, deck="", deeds="spite")
    recorded(table).play("transmigrate", "deed")
    table.act(A, "spend_rings")
    table.act(B, "resign")
    lives = story(table)["lives"]
    facts = ("life", "rung", "score", "needed", "deeds", "end", "spent")
    assert [[tuple(life[fact] for fact in facts) for life in lived] for lived in lives] == [
        [(1, 0, 3, 4, ["destiny", "transmigrate"], "climbed", 1), (2, 1, 0, 5, [], "unfinished", 0)],
        [(1, 0, 3, 4, ["spite"], "ring", 0), (2, 0, 0, 4, [], "unfinished", 0)],
    ]


@pytest.mark.parametrize("number", range(12))
def test_karmakas_sums_reconcile(number):
    played = Played("karmaka", 2 + number % 3, number, sides="teams" if number % 2 else "single")
    told, players = played.story, played.steps[-1].view["players"]
    assert told["rungs"][-1] == played.result.scores
    assert sum(map(sum, told["aimed"])) == len(played.told("targeted"))
    for lives, player in zip(told["lives"], players, strict=True):
        assert [life["life"] for life in lives] == list(range(1, player["life"] + 1))
        assert [life["score"] for life in lives] == [score(life["deeds"]) for life in lives]
        assert sum(life["end"] == "climbed" for life in lives) == player["rung"]
        assert "unfinished" not in [life["end"] for life in lives[:-1]]

"""History and the record of a whole game."""

import hashlib
import hmac
from itertools import count

import pytest

from app.engine.chance import HashChance, stream_key
from app.games import GAMES
from app.records import history
from tests.support.client import Client, ok, play_out, refusal


@pytest.fixture(scope="module", params=GAMES)
def played(server, request):
    """The host of a finished game, and the commitment as it stood before anyone joined."""
    with Client(server.url) as client:
        host = client.open_room(game=request.param)
        commitment = host.snapshot()["commitment"]
        seats = [host, host.invite("Bela", entropy="b0b0"), host.invite("Chand")]
        ok(host.post("/start", entropy="a5"))
        play_out(seats)
        yield host, commitment


def test_the_record_and_the_seed_are_kept_until_the_end(client):
    host, _ = client.table(2)
    assert (refusal(host.get("/record")), host.snapshot()["seed"]) == ((409, "not_finished"), None)


@pytest.mark.slow
def test_the_draws_follow_from_the_seed_and_entropy(played):
    """Written from docs/reference/chance.md, with none of the server's code."""
    host, commitment = played
    record = ok(host.spectator().get("/record"))
    seed = bytes.fromhex(record["seed"])
    assert hashlib.sha256(seed).hexdigest() == record["commitment"] == commitment
    assert record["entropy"] == ["b0b0", "a5"]
    key = hashlib.sha256(seed + b"\x02\xb0\xb0\x01\xa5").digest()
    blocks = (hmac.new(key, counter.to_bytes(8, "big"), "sha256").digest() for counter in count())
    numbers = (int.from_bytes(block[:8], "big") for block in blocks)
    for draw in record["draws"]:
        below = draw["below"]
        assert draw["value"] == next(n for n in numbers if n < 2**64 - 2**64 % below) % below
    dice = [draw["value"] + 1 for draw in record["draws"] if draw["purpose"] == "die"]
    assert dice == [die for event in host.events() if event["type"] == "rolled" for die in event["dice"]]
    assert len(record["draws"]) > 35


def test_the_actions_lead_to_the_result(played):
    record = ok(played[0].get("/record"))
    game = GAMES[record["game"]].game
    chance = HashChance(stream_key(bytes.fromhex(record["seed"]), map(bytes.fromhex, record["entropy"])))
    state, _ = game.start(len(record["seats"]), record["options"], chance)
    for move in record["actions"]:
        game.apply(state, move["seat"], move["action"], chance)
    assert game.result(state).scores == record["result"]["scores"]
    assert game.view(state, 0) == played[0].snapshot()["view"]
    assert record["rules_versions"] == [game.rules_version]


def test_a_finished_game_waits_on_no_one_and_takes_no_action(played):
    host, _ = played
    end = host.snapshot()
    assert (end["status"], end["waiting_on"], end["legal"]) == ("finished", [], [])
    assert refusal(host.act({"type": "resign"})) == (409, "game_over")


def test_history_is_the_same_in_pages_of_any_size(played, monkeypatch):
    host, _ = played
    events = host.events()
    monkeypatch.setattr(history, "PAGE", 7)
    assert ok(host.get("/events", after=10))["next"] == 17
    assert host.events() == events
    assert ok(host.get("/events", after=events[-1]["seq"])) == {"events": [], "next": None}

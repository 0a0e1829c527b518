"""`karavan verify`."""

import copy
import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.games import GAMES
from tests.records.played import Played
from tests.support.client import ok


@pytest.fixture(scope="module")
def records(finished):
    return {game_id: ok(seats[0].get("/record")) for game_id, (_, seats) in finished.items()}


@pytest.fixture
def record(records):
    return copy.deepcopy(records["karobar"])


@pytest.fixture
def verify(tmp_path):
    def run(content, *arguments):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        outcome = CliRunner().invoke(cli, ["verify", str(file), *arguments], catch_exceptions=False)
        if outcome.exit_code == 1:
            assert len(outcome.output.splitlines()) == 1
        return outcome.exit_code, outcome.output

    return run


@pytest.mark.parametrize("game_id", GAMES)
def test_a_true_record_holds(verify, records, game_id):
    record = records[game_id]
    status, said = verify(record, "--commitment", record["commitment"])
    assert (status, f"All {len(record['actions'])} actions are legal" in said) == (0, True)


def test_a_challenge_holds_with_no_draws(verify, client):
    code = "17-126735900123456789abcdefghijklmnopqrstuvwxyz"
    [seat] = Played("karuba", 1, choose=lambda *_: (0, {"type": "resign"}), challenge=code).in_a_room(client)
    record = ok(seat.get("/record"))
    assert (record["draws"], verify(record)[0]) == ([], 0)


def flipped(digits):
    return digits[:-1] + ("1" if digits[-1] == "0" else "0")


def change(*path, to):
    def tamper(record):
        *way, last = path
        for key in way:
            record = record[key]
        record[last] = to(record[last]) if callable(to) else to

    return tamper


def plus(number):
    return lambda value: value + number


TAMPERINGS = {
    "game": (
        lambda record: record.update(game="karmaka", rules_versions=[GAMES["karmaka"].game.rules_version]),
        "options are wrong",
    ),
    "unknown game": (change("game", to="chess\n"), "game called 'chess\\n'"),
    "option": (change("options", "mode", to="standard"), "against the rules"),
    "option left out": (change("options", to={}), 'a room would have {"mode":"quick"}'),
    "unknown option": (change("options", "wind", to="north"), "no such option"),
    "no rules": (change("rules_versions", to=[]), "rules_versions"),
    "commitment": (change("commitment", to=flipped), "the record's commitment"),
    "seed": (change("seed", to=flipped), "The seed hashes to"),
    "seed with a new line": (change("seed", to=plus("\n")), "$.seed"),
    "start's entropy": (change("entropy", 1, to=flipped), "but the seed gives"),
    "seat's entropy": (change("entropy", 0, to=flipped), "not the seats' own"),
    "entropy at the seat": (change("seats", 1, "entropy", to=flipped), "not the seats' own"),
    "entropy dropped at the seat": (change("seats", 1, "entropy", to=None), "not the seats' own"),
    "seat's number": (change("seats", 2, "seat", to=0), "not numbered in order"),
    "seat dropped": (change("seats", to=lambda seats: seats[:-1]), "The start makes draw 1,"),
    "too many seats": (
        change("seats", to=plus([{"seat": seat, "entropy": None} for seat in range(3, 7)])),
        "not played by 7",
    ),
    "value": (change("draws", 40, "value", to=lambda value: (value + 1) % 6), "Draw 41 is recorded as"),
    "below": (change("draws", 40, "below", to=7), "raw 41"),
    "below nothing": (change("draws", 40, "below", to=0), "$.draws[40].below"),
    "below too much": (change("draws", 40, "below", to=2**70), "$.draws[40].below"),
    "purpose": (change("draws", 40, "purpose", to="luck"), "makes draw 41,"),
    "draw's seq": (change("draws", 40, "seq", to=plus(1)), "makes draw 41,"),
    "first draw's seq": (change("draws", 0, "seq", to=plus(-1)), "The start makes draw 2,"),
    "late start": (change("draws", 0, "seq", to=900), "not before the first action"),
    "last draw dropped": (change("draws", to=lambda draws: draws[:-1]), "ends before it"),
    "all draws dropped": (change("draws", to=[]), "The start makes draw 1,"),
    "action": (change("actions", 0, "action", to={"type": "end_turn"}), "Action 1 ("),
    "junk action": (change("actions", 0, "action", to={"type": [], "x": "\n"}), "Action 1 ("),
    "action's seat": (change("actions", -1, "seat", to=lambda seat: (seat + 1) % 3), "against the rules"),
    "seat from the end": (change("actions", -1, "seat", to=plus(-3)), "not at the table"),
    "seat beyond": (change("actions", 0, "seat", to=3), "not at the table"),
    "action's seq": (change("actions", 5, "seq", to=1), "Action 6 is at seq 1"),
    "last action dropped": (change("actions", to=lambda actions: actions[:-1]), "run out before"),
    "action after the end": (
        change("actions", to=plus([{"seq": 9999, "seat": 0, "action": {"type": "resign"}}])),
        "against the rules",
    ),
    "winners": (change("result", "winners", to=[0, 1, 2]), "lead to winners"),
    "scores": (change("result", "scores", 1, to=plus(1)), "lead to scores"),
    "places": (change("result", "places", 1, to=plus(1)), "lead to places"),
    "reason": (change("result", "reason", to="boredom"), "lead to reason"),
    "no result": (change("result", to=None), "$.result"),
}


@pytest.mark.parametrize("what", TAMPERINGS)
def test_tampering_is_named(verify, record, what):
    tamper, words = TAMPERINGS[what]
    tamper(record)
    status, said = verify(record)
    assert status == 1
    assert words in said


def test_a_true_draw_that_no_action_calls_for(verify, record, finished):
    played, _ = finished["karobar"]
    record["draws"].append({"seq": 9999, "purpose": "die", "below": 6, "value": played.chance.draw(6, "die")})
    assert verify(record) == (
        1,
        f"The record does not hold. Draw {len(record['draws'])} is recorded, but no action calls for it.\n",
    )


@pytest.mark.parametrize("game_id", GAMES)
def test_no_checked_key_can_be_left_out(verify, records, game_id):
    record = records[game_id]
    statuses = {key: verify({k: v for k, v in record.items() if k != key})[0] for key in record}
    assert statuses == dict.fromkeys(record, 1) | {"code": 0}


def test_the_commitment_from_the_lobby(verify, record):
    seen = record["commitment"]
    in_groups = " ".join(seen[at : at + 8] for at in range(0, 64, 8))
    assert verify(record, "--commitment", f" {in_groups.upper()}\n")[0] == 0
    status, said = verify(record, "--commitment", flipped(seen))
    assert (status, f"the given commitment is {flipped(seen)}" in said) == (1, True)
    for part in ("", seen[:8]):
        assert verify(record, "--commitment", part) == (
            1,
            "--commitment must be the whole commitment: 64 characters from 0 to 9 and a to f.\n",
        )


@pytest.mark.parametrize("versions", [[99], [1, 99]])
def test_under_other_rules_only_the_draws_are_checked(verify, record, versions):
    record |= {"rules_versions": versions, "options": {"wind": "north"}, "actions": []}
    status, said = verify(record)
    assert (status, "Only the draws were checked" in said) == (3, True)
    assert verify(record, "--commitment", "0" * 64)[0] == 1
    record["draws"][-1]["value"] += 1
    assert verify(record)[0] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_a_file_as_an_editor_or_a_shell_saved_it(verify, record, encoding):
    record["seats"][0]["name"] = "नानी"
    text = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert verify(f"{text}\r\n".encode(encoding))[0] == 0


JUNK = [b"", b"\xff\xfe\x00", b"\x89PNG\r\n\x1a\n", b"<html>", b"[]", b"null", b'{"game": ', b"[" * 100_000]
JUNK += [b'{"game": "\\ud800"}', b'{"seed": NaN}', b"9" * 5000, b'{"error": {"code": "not_finished"}}']


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: repr(junk[:20]))
def test_junk_gets_one_line(verify, junk):
    status, said = verify(junk)
    assert (status, "record.json is not" in said) == (1, True)


def test_a_key_given_twice_is_refused(verify, record):
    forged = '{"result": {"winners": [1]}, ' + json.dumps(record)[1:]
    assert "same key twice" in verify(forged.encode())[1]


@pytest.mark.parametrize("name", ["", "missing.json"])
def test_a_folder_or_no_file(tmp_path, name):
    outcome = CliRunner().invoke(cli, ["verify", str(tmp_path / name)])
    assert (outcome.exit_code, "cannot be read" in outcome.output) == (1, True)

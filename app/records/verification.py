"""Checks a game's record with no server: the seed, then every draw, then every action."""

from itertools import pairwise, zip_longest
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from app.engine.chance import HashChance, commitment, stream_key
from app.engine.contract import Game, Json, Refusal, Result
from app.rooms.changes.lobby import MAX_ENTROPY_BYTES

Hash = Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{64}\Z")]
Entropy = Annotated[str, Meta(pattern=rf"\A([0-9a-fA-F]{{2}}){{1,{MAX_ENTROPY_BYTES}}}\Z")]
Positive = Annotated[int, Meta(ge=1)]


class Mismatch(Exception):
    """Says in a sentence what first fails to follow from the rest of a record."""


class RecordedSeat(Struct):
    seat: int
    entropy: Entropy | None


class RecordedDraw(Struct):
    seq: Positive
    purpose: str
    below: Annotated[int, Meta(ge=1, le=2**63 - 1)]
    value: int


class RecordedAction(Struct):
    seq: Positive
    seat: int
    action: Json


class Record(Struct):
    game: str
    options: dict[str, str]
    rules_versions: Annotated[list[Positive], Meta(min_length=1)]
    seats: Annotated[list[RecordedSeat], Meta(min_length=1)]
    commitment: Hash
    seed: Hash
    entropy: list[Entropy]
    draws: list[RecordedDraw]
    actions: list[RecordedAction]
    result: Result

    def chance(self) -> HashChance:
        return HashChance(stream_key(bytes.fromhex(self.seed), map(bytes.fromhex, self.entropy)))


def check_draws(record: Record, seen: str | None = None) -> None:
    """Checks what holds under any rules. `seen` is the commitment as someone noted it before the game."""
    sealed = commitment(bytes.fromhex(record.seed))
    for which, claimed in (("the record's", record.commitment), ("the given", seen)):
        if claimed is not None and claimed.lower() != sealed:
            raise Mismatch(f"The seed hashes to {sealed}, but {which} commitment is {claimed}.")
    from_seats = [seat.entropy for seat in record.seats if seat.entropy]
    if from_seats not in (record.entropy, record.entropy[:-1]):
        raise Mismatch("The entropy is not the seats' own values, followed by at most one from the start.")
    chance = record.chance()
    for number, draw in enumerate(record.draws, start=1):
        if (value := chance.draw(draw.below, draw.purpose)) != draw.value:
            raise Mismatch(f"Draw {number} is recorded as {_drawn(draw)}, but the seed gives {value}.")


def check_play(record: Record, game: Game[Any]) -> None:
    """Plays the actions again, which works only for a game that was played under these very rules."""
    _check_setting(record, game)
    chance, first = record.chance(), record.actions[0].seq if record.actions else None
    state, _ = game.start(len(record.seats), game.settle_options(record.options), chance)
    # The start's own `seq` is given only by its draws.
    began = record.draws[0].seq if record.draws else 0
    if chance.draws and first is not None and began >= first:
        raise Mismatch(f"The start draws at seq {began}, which is not before the first action.")
    checked = _check_drawn(record, chance, 0, began, "The start")
    for number, move in enumerate(record.actions, start=1):
        what = f"Action {number} ({_json(move.action)} by seat {move.seat} at seq {move.seq})"
        if not 0 <= move.seat < len(record.seats):
            raise Mismatch(f"{what} is by a seat that is not at the table.")
        try:
            game.apply(state, move.seat, move.action, chance)
        except Refusal as refusal:
            raise Mismatch(f"{what} is against the rules: {refusal.message}") from None
        checked = _check_drawn(record, chance, checked, move.seq, what)
    if checked < len(record.draws):
        raise Mismatch(f"Draw {checked + 1} is recorded, but no action calls for it.")
    _check_result(record.result, game.result(state))


def _check_setting(record: Record, game: Game[Any]) -> None:
    if [seat.seat for seat in record.seats] != list(range(len(record.seats))):
        raise Mismatch("The seats are not numbered in order from 0.")
    if not game.min_seats <= len(record.seats) <= game.max_seats:
        raise Mismatch(f"{game.title} is not played by {len(record.seats)}.")
    try:
        settled = game.settle_options(record.options)
    except Refusal as refusal:
        raise Mismatch(f"The options are wrong: {refusal.message}") from None
    for name in set(game.later_options) - record.options.keys():
        del settled[name]
    if settled != record.options:
        raise Mismatch(f"The options are {_json(record.options)}, but a room would have {_json(settled)}.")
    for number, (one, other) in enumerate(pairwise(record.actions), start=2):
        if other.seq <= one.seq:
            raise Mismatch(f"Action {number} is at seq {other.seq}, which is not after the one before it.")


def _check_drawn(record: Record, chance: HashChance, checked: int, seq: int, cause: str) -> int:
    """Compares the draws made since the last call, and gives how many there now are."""
    made = [RecordedDraw(seq, draw.purpose, draw.below, draw.value) for draw in chance.draws[checked:]]
    listed = record.draws[checked : len(chance.draws)]
    for number, (draw, recorded) in enumerate(zip_longest(made, listed), start=checked + 1):
        if draw != recorded:
            instead = f"has {_drawn(recorded)}" if recorded else "ends before it"
            raise Mismatch(f"{cause} makes draw {number}, {_drawn(draw)}, but the record {instead}.")
    return len(chance.draws)


def _check_result(recorded: Result, reached: Result | None) -> None:
    if reached is None:
        raise Mismatch("The actions run out before the game is over.")
    for key in Result.__struct_fields__:
        ours, theirs = getattr(reached, key), getattr(recorded, key)
        if ours != theirs:
            raise Mismatch(f"The actions lead to {key} {_json(ours)}, but the record has {_json(theirs)}.")


def _drawn(draw: RecordedDraw) -> str:
    return f"{draw.value} ({_json(draw.purpose)}, below {draw.below}, at seq {draw.seq})"


def _json(value: object) -> str:
    return f"{msgspec.json.encode(value).decode():.120}"

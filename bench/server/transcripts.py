"""Whole games are played beforehand, so that the load does no thinking while it is timed."""

from dataclasses import dataclass, field
from functools import cache
from random import Random
from unittest import mock

from app.bots import matches
from app.engine.chance import HashChance, stream_key
from app.engine.contract import Json
from app.games import GAMES
from bench.server import toy
from bench.server.karavan import SEED

DIFFERENT_GAMES = 10


@dataclass(frozen=True)
class Transcript:
    game: str
    moves: list[tuple[int, Json]]
    """Each is a seat and its action."""
    options: dict[str, str] = field(default_factory=dict)
    entropy: str | None = None
    """Every room has the same seed, and this is what makes its game another."""


class _Recorded(matches.Match):
    def __init__(self, game: str, entropy: bytes) -> None:
        self.moves: list[tuple[int, Json]] = []
        entry = GAMES[game]
        bots = [entry.bots.levels["normal"]] * toy.SEATS
        as_in_a_room = HashChance(stream_key(SEED, [entropy]))
        with mock.patch.object(matches, "HashChance", return_value=as_in_a_room):
            super().__init__(entry.game, bots, entropy.hex(), cues=entry.bots.cues)

    def _act(self, seat: int, action: Json) -> None:
        super()._act(seat, action)
        self.moves.append((seat, action))


@cache
def _recorded(game: str, number: int) -> Transcript:
    entropy = bytes([number])
    match = _Recorded(game, entropy)
    match.play()
    return Transcript(game, match.moves, entropy=entropy.hex())


@cache
def _toy(number: int, length: int) -> Transcript:
    whims = Random(number)
    claims = [{"type": "claim", "cell": whims.randrange(toy.CELLS)} for _ in range(length)]
    moves = [(step % toy.SEATS, claim) for step, claim in enumerate(claims)]
    return Transcript("toy", moves, {"moves": str(length)})


def transcripts(game: str, count: int, toy_moves: int = toy.USUAL) -> list[Transcript]:
    numbers = [number % DIFFERENT_GAMES for number in range(count)]
    return [_toy(number, toy_moves) if game == "toy" else _recorded(game, number) for number in numbers]

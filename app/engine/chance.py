"""Every roll and shuffle comes from here. docs/reference/chance.md gives the derivation."""

import hashlib
import hmac
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")

_SPAN = 1 << 64


class Draw(Struct, frozen=True):
    """A draw is one number from 0 up to, but not including, `below`."""

    purpose: str
    below: int
    value: int


class Chance(ABC):
    """Makes draws and remembers them. Tests subclass it to script the dice."""

    def __init__(self) -> None:
        self.draws: list[Draw] = []

    @abstractmethod
    def _next(self, below: int, purpose: str) -> int: ...

    def draw(self, below: int, purpose: str) -> int:
        value = self._next(below, purpose)
        self.draws.append(Draw(purpose, below, value))
        return value

    def die(self) -> int:
        return self.draw(6, "die") + 1

    def shuffled(self, items: Iterable[T], purpose: str) -> list[T]:
        """Shuffles by Fisher–Yates, from the last place down."""
        order = list(items)
        for place in range(len(order) - 1, 0, -1):
            other = self.draw(place + 1, purpose)
            order[place], order[other] = order[other], order[place]
        return order


def _sha256(data: bytes = b"") -> Any:
    """Wraps SHA-256, since `hmac` would hand hashlib's own to OpenSSL, which is slow to set up."""
    return hashlib.sha256(data)


class HashChance(Chance):
    """Draws from HMAC-SHA-256 over a counter.

    The key and `position` are all that it takes to carry on later.
    """

    def __init__(self, key: bytes, position: int = 0) -> None:
        super().__init__()
        self._key = key
        self.position = position

    def _next(self, below: int, purpose: str) -> int:
        # Numbers in the last, partial run of `below` would favour the low values.
        fair = _SPAN - _SPAN % below
        while True:
            block = hmac.digest(self._key, self.position.to_bytes(8, "big"), _sha256)
            self.position += 1
            number = int.from_bytes(block[:8], "big")
            if number < fair:
                return number % below


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def stream_key(seed: bytes, entropy: Iterable[bytes]) -> bytes:
    """Mixes the players' values into the seed, each behind its length so that no two lists collide."""
    return hashlib.sha256(seed + b"".join(bytes([len(value)]) + value for value in entropy)).digest()

"""What a game gives the server. Rooms, bots and the random-play suite know games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from app.engine.chance import Chance

Json = dict[str, Any]
View = Json | Struct
"""A Struct, here or within, is quicker than a dict to build and to compare. It omits no defaults."""
State = TypeVar("State")


class Refusal(Exception):
    """A no, with a stable code and a sentence that a player can act on."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Malformed(Refusal):
    """Input that no position could make right, unlike a move that is merely illegal now."""


class Event(Struct, frozen=True):
    """Something that happened. `audience` is the seats that may know, or None for everyone."""

    body: Json
    audience: tuple[int, ...] | None = None

    def is_for(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Result(Struct, frozen=True):
    winners: list[int]
    scores: list[int]
    reason: str
    places: list[int]
    """Each seat's place from 1; tied seats share one."""

    @staticmethod
    def ranked(standings: Sequence[tuple[int, ...]], scores: list[int], reason: str) -> "Result":
        """From each seat's standing, the greatest being the best."""
        places = [1 + sum(other > own for other in standings) for own in standings]
        return Result([seat for seat, place in enumerate(places) if place == 1], scores, reason, places)


class Step(Struct, frozen=True):
    """The start of a game or one action in it, as it was stored."""

    events: list[Json]
    view: Json
    """As it stood afterwards. Steps share what did not change, so it is only to be read."""


class Own(Struct, frozen=True):
    """What one seat is shown beside the public view."""

    legal: list[Json]
    view: View | None


class Shown(Struct, frozen=True):
    """All that a table is shown of one state."""

    waiting_on: list[int]
    public: View
    seats: list[Own]
    kept: Any = None
    """Whatever the game wants to have at hand after the next action."""


def plain(shown: View) -> Json:
    """A copy, just as a client would read it."""
    copy: Json = msgspec.json.decode(msgspec.json.encode(shown))
    return copy


class Piece(Struct, frozen=True):
    id: str
    name: str


class Choice(Struct, frozen=True):
    value: str
    label: str
    detail: str


class Option(Struct, frozen=True):
    label: str
    default: str
    choices: tuple[Choice, ...]


class Game(ABC, Generic[State]):
    """The rules of one game. An instance holds nothing that changes: all of that is in the state."""

    id: str
    title: str
    blurb: str
    credit: str | None = None
    """Whose game it is, if it is not this project's own."""
    min_seats: int
    max_seats: int
    usual_seats: int = 4
    """Of a game against bots that is started with one click."""
    pieces: Sequence[Piece]
    options: Mapping[str, Option]
    link_options: Sequence[str] = ()
    """Options that come in a link to the home page, and are not offered in the lobby."""
    rules_version: int
    """Goes up when the same draws and actions could give another game."""
    state_format: int
    """Goes up when a stored state needs `upgrade` before it can be read."""
    state_type: type[State]

    @abstractmethod
    def data(self) -> Json:
        """The fixed things (board, cards) that views name by id."""

    @abstractmethod
    def start(self, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[State, list[Event]]: ...

    @abstractmethod
    def waiting_on(self, state: State) -> list[int]:
        """The seats whose decision holds the game up; empty only once it is over."""

    @abstractmethod
    def legal(self, state: State, seat: int) -> list[Json]:
        """What the seat may send now. For a seat that is waited on, the passive action comes first."""

    @abstractmethod
    def apply(self, state: State, seat: int, action: Json, chance: Chance) -> list[Event]:
        """Change `state` in place, or raise `Refusal` before anything is changed or drawn."""

    def preview(self, state: State, seat: int, action: Json) -> Json:
        """What a drafted action would come to, from what the seat may see. Changes nothing."""
        raise Refusal("no_preview", f"{self.title} has no previews: its view holds every outcome.")

    @abstractmethod
    def public_view(self, state: State) -> View:
        """What anyone may see. It may hold parts of the state, so it is only to be read."""

    @abstractmethod
    def private_view(self, state: State, seat: int) -> View:
        """What this seat sees besides, on the same terms."""

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    def story(self, steps: Sequence[Step], result: Result) -> Json | None:
        """The figures of a finished game's story, from what anyone saw. A `step` in them indexes `steps`."""
        return None

    def passive(self, state: State, seat: int) -> Json:
        """What a seat that is waited on does if it does not decide."""
        return self.legal(state, seat)[0]

    def view(self, state: State, seat: int | None) -> Json:
        private = None if seat is None else plain(self.private_view(state, seat))
        return {**plain(self.public_view(state)), "private": private}

    def show(self, state: State, seats: int, before: Shown | None = None) -> Shown:
        """After each action. To be quicker, a game may keep the parts of `before` that still hold."""
        own = [Own(self.legal(state, seat), self.private_view(state, seat)) for seat in range(seats)]
        return Shown(self.waiting_on(state), self.public_view(state), own)

    def save(self, state: State) -> bytes:
        return msgspec.json.encode(state)

    def load(self, saved: bytes, state_format: int | None = None) -> State:
        if state_format not in (None, self.state_format):
            saved = self.upgrade(saved, state_format)
        return self._reader.decode(saved)

    @cached_property
    def _reader(self) -> msgspec.json.Decoder[State]:
        return msgspec.json.Decoder(self.state_type)

    def upgrade(self, saved: bytes, state_format: int) -> bytes:
        """Rewrite a state of an earlier format in the present one."""
        raise ValueError(f"{self.title} cannot read state format {state_format}")

    def settle_options(self, chosen: Mapping[str, object]) -> dict[str, str]:
        """Check what the host chose, in any letter case, and fill in the defaults."""
        settled = {name: option.default for name, option in self.options.items()}
        for name, value in chosen.items():
            if name not in self.options:
                known = ", ".join(self.options) or "none"
                raise Malformed("invalid_option", f"{self.title} has no such option. It has: {known}.")
            allowed = [choice.value for choice in self.options[name].choices]
            if not isinstance(value, str) or (value := value.strip().lower()) not in allowed:
                raise Malformed("invalid_option", f"The option {name} is one of: {', '.join(allowed)}.")
            settled[name] = value
        return settled


class Action(Struct, tag_field="type", forbid_unknown_fields=True, kw_only=True):
    """The base of every game's actions. A mistyped key is refused, since it could change a deal."""


A = TypeVar("A", bound=Action)


class ActionReader(Generic[A]):
    """Turns what a client sent into one of a game's actions."""

    def __init__(self, *kinds: type[A]) -> None:
        self._kinds = {kind.__struct_config__.tag: kind for kind in kinds}

    def read(self, sent: object) -> A:
        if not isinstance(sent, dict):
            raise Malformed("invalid_action", "An action is a JSON object with a `type`.")
        tag = sent.get("type")
        if not isinstance(tag, str):
            raise Malformed("invalid_action", "An action needs a `type`, given as text.")
        if tag not in self._kinds:
            raise Malformed("unknown_action", f"This game has no action called {tag[:40]!r}.")
        try:
            return msgspec.convert(without_vary(sent), self._kinds[tag])
        except msgspec.ValidationError as error:
            raise Malformed("invalid_action", f"That {tag} is not well formed: {error!s:.200}.") from None
        except ValueError:
            # msgspec cannot even describe half a surrogate pair, or a number of thousands of digits.
            raise Malformed("invalid_action", f"That {tag} is not well formed.") from None


def without_vary(action: Json) -> Json:
    """`vary` tells a client which numbers it may change, and means nothing on the way back."""
    return {key: value for key, value in action.items() if key != "vary"} if "vary" in action else action


def varying(action: Json, key: str, low: int, high: int, step: int) -> Json:
    """A legal action in which one number may be anything from `low` to `high`."""
    return {**action, key: low, "vary": {key: {"min": low, "max": high, "step": step}}}

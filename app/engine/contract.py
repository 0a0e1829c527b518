"""Defines what a game gives the server.

Rooms, bots and the random-play suite know games only through this.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from app.engine.chance import Chance
from app.engine.length import Estimate
from app.phrases import Phrase, t

Json = dict[str, Any]
View = Json | Struct
"""A view, or any part of one, may be a Struct, which is quicker to build and compare.

It omits no defaults.
"""
State = TypeVar("State")


class Refusal(Exception):
    """A refusal says no, with a stable code and a sentence that a player can act on."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = str(message)
        self.phrase = message
        """This is the message as it was given, which can be translated if it is a `Phrase`."""


class Malformed(Refusal):
    """Refuses input that no position could make right, unlike a move that is merely illegal now."""


class Event(Struct, frozen=True):
    """An event is something that happened. `audience` is the seats that may know, or None for everyone."""

    body: Json
    audience: tuple[int, ...] | None = None

    def is_for(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Result(Struct, frozen=True):
    winners: list[int]
    scores: list[int]
    reason: str
    places: list[int]
    """Places count from 1, and tied seats share one."""

    @staticmethod
    def ranked(standings: Sequence[tuple[int, ...]], scores: list[int], reason: str) -> "Result":
        """Ranks the seats by their standings, of which the greatest is the best."""
        places = [1 + sum(other > own for other in standings) for own in standings]
        return Result([seat for seat, place in enumerate(places) if place == 1], scores, reason, places)


class Step(Struct, frozen=True):
    """A step is the start of a game or one action in it, as it was stored."""

    events: list[Json]
    view: Json
    """This is the public view afterwards. Steps share what did not change, so it is only to be read."""


class Own(Struct, frozen=True):
    """Holds what one seat is shown beside the public view."""

    legal: list[Json]
    view: View | None


class Shown(Struct, frozen=True):
    """Holds all the views and legal actions of one state."""

    waiting_on: list[int]
    public: View
    seats: list[Own]
    kept: Any = None
    """A game may put anything here that it wants to reuse in its next `show`."""


def _in_english(unknown: object) -> str:
    if not isinstance(unknown, Phrase):
        raise NotImplementedError(f"{type(unknown).__name__} is not JSON")
    return str(unknown)


def plain(shown: View) -> Json:
    """Returns a copy of a view, just as a client would read it."""
    copy: Json = msgspec.json.decode(msgspec.json.encode(shown, enc_hook=_in_english))
    return copy


class Piece(Struct, frozen=True):
    id: str
    name: str


class Choice(Struct, frozen=True, omit_defaults=True):
    value: str
    label: str
    detail: str
    teams: tuple[tuple[int, ...], ...] = ()
    """If this choice makes teams by where people sit, each gives the seats' teams for one size of table."""


class Option(Struct, frozen=True):
    label: str
    default: str
    choices: tuple[Choice, ...]
    preselected: str | None = None
    """The browser picks this for people, where programs must keep another default."""


class RecordKind(Struct, frozen=True):
    """Names a figure of which a club remembers the greatest."""

    label: str
    is_money: bool = False


class OverDays(Generic[State]):
    """Helps a game that is played over days to wait less. As it stands, it waits for every decision.

    A player's *standing answers* are what they have decided ahead. The room keeps them, as a secret.
    """

    def only_answer(self, state: State, seat: int) -> Json | None:
        """Returns the action of a seat that is waited on, but has nothing to decide.

        The server takes it at once, so whether there is one must follow from the public view.
        """
        return None

    def standing_choices(self, state: State, seat: int) -> Json | None:
        """Describes what the seat may answer ahead just now, for its page to offer."""
        return None

    def read_standing(self, state: State, seat: int, sent: Json) -> Json:
        """Checks the standing answers that a player has sent, and returns them as they are to be kept."""
        raise Refusal("no_standing_answers", t("Nothing in this game can be answered ahead."))

    def standing_answer(self, state: State, seat: int, standing: Json) -> Json | None:
        """Returns the legal action that the standing answers give to a seat that is waited on.

        It is held back until everyone who is waited on has one, so its timing tells a rival nothing.
        """
        return None

    def still_standing(self, state: State, seat: int, standing: Json) -> Json:
        """Returns the standing answers without those that are used up. It is asked after every change."""
        return standing

    def open_offers(self, state: State) -> Mapping[int, int]:
        """Gives, by the offer's id, each seat that may answer one although it is not waited on."""
        return {}

    def days(self, seats: int, people: int, options: Mapping[str, str]) -> int | None:
        """Estimates a game's length, if each of the people looks in twice a day and bots play the rest."""
        return None


class Game(ABC, Generic[State]):
    """A subclass gives the rules of one game.

    An instance holds nothing that changes: all of that is in the state.
    """

    id: str
    title: str
    blurb: str
    credit: str | None = None
    """This says whose game it is, if it is not this project's own."""
    min_age: int | None = None
    feel: Sequence[str] = ()
    """These few words say what it is like to play."""
    min_seats: int
    max_seats: int
    usual_seats: int = 4
    """A game against bots that is started with one click has this many seats, or `max_seats` if fewer."""
    pieces: Sequence[Piece]
    options: Mapping[str, Option]
    link_options: Sequence[str] = ()
    """These options come in a link to the home page, and are not offered in the lobby."""
    later_options: Sequence[str] = ()
    """An earlier release did not have these options, so its rooms and records leave them out."""
    rules_version: int
    """This goes up when the same draws and actions could give another game."""
    state_format: int
    """This goes up when a stored state needs `upgrade` before it can be read."""
    state_type: type[State]
    view_format: int = 1
    """Goes up when the same state gives another view, so that the log does not patch the old one."""
    over_days: OverDays[State] = OverDays()
    record_kinds: Mapping[str, RecordKind] = MappingProxyType({})

    @abstractmethod
    def data(self) -> Json:
        """Returns the fixed things (board, cards) that views name by id."""

    def phrased_data(self) -> View:
        """Returns `data` with each name and text as a `Phrase`, so that it can be sent in any language."""
        return self.data()

    @abstractmethod
    def start(self, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[State, list[Event]]: ...

    @abstractmethod
    def waiting_on(self, state: State) -> list[int]:
        """Returns the seats whose decision holds the game up.

        The list is empty only once the game is over.
        """

    @abstractmethod
    def legal(self, state: State, seat: int) -> list[Json]:
        """Returns what the seat may send now.

        For a seat that is waited on, the passive action comes first.
        """

    @abstractmethod
    def apply(self, state: State, seat: int, action: Json, chance: Chance) -> list[Event]:
        """Changes `state` in place, or raises `Refusal` before anything is changed or drawn."""

    def preview(self, state: State, seat: int, action: Json) -> Json:
        """Returns what a drafted action would come to, from what the seat may see. Changes nothing."""
        raise Refusal(
            "no_preview", t("{game} has no previews: its view holds every outcome.", game=self.title)
        )

    @abstractmethod
    def public_view(self, state: State) -> View:
        """Returns what anyone may see. It may hold parts of the state, so it is only to be read."""

    @abstractmethod
    def private_view(self, state: State, seat: int) -> View:
        """Returns what this seat sees besides the public view. It too is only to be read."""

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    def story(self, steps: Sequence[Step], result: Result) -> Json | None:
        """Returns the figures of a finished game's story, from what anyone saw.

        A `step` in them indexes `steps`.
        """
        return None

    def finale(self, steps: Sequence[Step], result: Result) -> Struct | None:
        """Returns a finished game's closing show, as `app.engine.finale.finale` builds it."""
        return None

    def records(self, steps: Sequence[Step], result: Result) -> Mapping[str, list[int]]:
        """Returns each seat's best in a finished game, for each of `record_kinds`."""
        return {}

    def estimate(self, seats: int, people: int, options: Mapping[str, str]) -> Estimate | None:
        """Estimates a game's length in one sitting, with bots in the seats that the people leave."""
        return None

    @cached_property
    def usual_minutes(self) -> tuple[int, int] | None:
        """Gives the least and most that a full table of people takes, with the options first offered."""
        options = {name: option.preselected or option.default for name, option in self.options.items()}
        tables = range(self.min_seats, self.max_seats + 1)
        minutes = [each.minutes for seats in tables if (each := self.estimate(seats, seats, options))]
        return (min(minutes), max(minutes)) if minutes else None

    def teams(self, state: State) -> list[int] | None:
        """Returns each seat's team, or None if everyone plays alone."""
        return None

    def first_seat(self, state: State) -> int:
        """Returns who has the first turn, in a game that has only just started."""
        return self.waiting_on(state)[0]

    def passive(self, state: State, seat: int) -> Json:
        """Returns what a seat that is waited on does if it does not decide."""
        return self.legal(state, seat)[0]

    def view(self, state: State, seat: int | None) -> Json:
        private = None if seat is None else plain(self.private_view(state, seat))
        return {**plain(self.public_view(state)), "private": private}

    def show(self, state: State, seats: int, before: Shown | None = None) -> Shown:
        """Builds every view and list of legal actions at once, after each action.

        To be quicker, a game may reuse the parts of `before` that still hold. `before` may refer to its own
        state, so each call needs a copy of the state that no later action changes.
        """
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
        """Rewrites a state of an earlier format in the present one."""
        raise ValueError(f"{self.title} cannot read state format {state_format}")

    def settle_options(self, chosen: Mapping[str, object]) -> dict[str, str]:
        """Checks what the host chose, in any letter case, and fills in the defaults."""
        settled = {name: option.default for name, option in self.options.items()}
        for name, value in chosen.items():
            if name not in self.options:
                raise Malformed("invalid_option", self._no_such_option())
            allowed = [choice.value for choice in self.options[name].choices]
            if not isinstance(value, str) or (value := value.strip().lower()) not in allowed:
                raise Malformed(
                    "invalid_option",
                    t("The option {option} is one of: {ids}.", option=name, ids=", ".join(allowed)),
                )
            settled[name] = value
        return settled

    def _no_such_option(self) -> Phrase:
        if not self.options:
            return t("{game} has no such option. It has: none.", game=self.title)
        return t("{game} has no such option. It has: {ids}.", game=self.title, ids=", ".join(self.options))


class Action(Struct, tag_field="type", forbid_unknown_fields=True, kw_only=True):
    """Every game's actions derive from this. A mistyped key is refused, since it could change a deal."""


A = TypeVar("A", bound=Action)


class ActionReader(Generic[A]):
    """Turns what a client sent into one of a game's actions."""

    def __init__(self, *kinds: type[A]) -> None:
        self._kinds = {kind.__struct_config__.tag: kind for kind in kinds}

    def read(self, sent: object) -> A:
        if not isinstance(sent, dict):
            # Translators: For programmers. Keep `type` as it is.
            raise Malformed("invalid_action", t("An action is a JSON object with a `type`."))
        tag = sent.get("type")
        if not isinstance(tag, str):
            # Translators: For programmers. Keep `type` as it is.
            raise Malformed("invalid_action", t("An action needs a `type`, given as text."))
        if tag not in self._kinds:
            raise Malformed(
                "unknown_action", t("This game has no action called {action}.", action=repr(tag[:40]))
            )
        try:
            return msgspec.convert(without_vary(sent), self._kinds[tag])
        except msgspec.ValidationError as error:
            raise Malformed(
                "invalid_action",
                t("That {action} is not well formed: {error}.", action=tag, error=str(error)[:200]),
            ) from None
        except ValueError:
            # msgspec cannot even describe half a surrogate pair, or a number of thousands of digits.
            raise Malformed("invalid_action", t("That {action} is not well formed.", action=tag)) from None


def without_vary(action: Json) -> Json:
    """`vary` tells a client which numbers it may change, and means nothing on the way back."""
    return {key: value for key, value in action.items() if key != "vary"} if "vary" in action else action


def varying(action: Json, key: str, low: int, high: int, step: int) -> Json:
    """Returns a legal action in which one number may be anything from `low` to `high`."""
    return {**action, key: low, "vary": {key: {"min": low, "max": high, "step": step}}}

"""What each client is shown of a room: one public document, and a small private part for each player."""

from typing import NamedTuple

from msgspec import Raw, Struct, json, to_builtins

from app.engine.chance import commitment
from app.engine.contract import Event, Json, Result
from app.rooms.draft import Draft, as_text
from app.rooms.patch import diff
from app.store.rows import LogRow


class Private(NamedTuple):
    you: int | None
    legal: list[Json]
    view: Json | None


SPECTATOR = Private(None, [], None)


class Views(Struct, frozen=True):
    around: Json
    """The room around the game."""
    public: Json
    private: dict[int, Private]
    """By player."""

    def snapshot(self, player: int | None) -> Json:
        own = SPECTATOR if player is None else self.private.get(player, SPECTATOR)
        view = self.public["view"] and {**self.public["view"], "private": own.view}
        return {**self.around, **self.public, "you": own.you, "view": view, "legal": own.legal}


def _outcome(draft: Draft, result: Result) -> Json:
    winners = [draft.room.seats[seat].name for seat in result.winners]
    return {"code": draft.code, "game": draft.game.id, "winners": winners}


def _around_the_game(draft: Draft) -> Json:
    room, game = draft.room, draft.game
    result = None if draft.play is None else game.result(draft.play)
    return {
        "code": draft.code,
        "game": game.id,
        "status": room.status,
        "commitment": commitment(bytes.fromhex(room.seed)),
        "entropy": room.entropy,
        "seed": room.seed if room.status == "finished" else None,
        "options": room.options,
        "seats": [
            {
                "seat": number,
                "player": seat.player,
                "name": seat.name,
                "piece": seat.piece,
                "bot": seat.level is not None,
                "level": seat.level,
                "host": seat.player == room.host,
                "entropy": seat.entropy,
                "stand_in": seat.stand_in,
                "latecomer": seat.latecomer,
            }
            for number, seat in enumerate(room.seats)
        ],
        "result": to_builtins(result),
        "table": to_builtins(room.table),
        "claims": [
            {
                "id": claim.id,
                "seat": room.seat_of(claim.player),
                "number": claim.number,
                "approvals": claim.approvals,
            }
            for claim in room.claims
        ],
        "bench": [{"player": seat.player, "name": seat.name} for seat in room.bench],
        "evening": room.earlier + ([_outcome(draft, result)] if result else []),
        "next": room.next,
        "address": room.address,
    }


def views_of(draft: Draft, before: Views | None = None) -> Views:
    """Given the views from `before` a plain move, it keeps all that such a move cannot change."""
    game, play, seats = draft.game, draft.play, list(enumerate(draft.room.seats))
    around = before.around if before else _around_the_game(draft)
    if play is None:
        private = {seat.player: Private(number, [], None) for number, seat in seats}
        return Views(around, {"seq": draft.seq, "waiting_on": [], "view": None}, private)
    private = {
        seat.player: Private(number, game.legal(play, number), game.private_view(play, number))
        for number, seat in seats
    }
    public = {"seq": draft.seq, "waiting_on": game.waiting_on(play), "view": game.view(play, None)}
    return Views(around, public, private)


class _StoredPatches(Struct):
    public: Raw
    private: dict[int, Raw]


class Update:
    """One committed change, encoded once for everyone and a little more for each player."""

    def __init__(
        self, seq: int, events: list[Event], public: str, private: dict[int, str], now: Views
    ) -> None:
        self.seq, self.events = seq, events
        self.is_plain_move = False
        self._public, self._private, self._now = public, private, now
        self._public_events = (
            None if any(event.audience is not None for event in events) else self._events_for(None)
        )

    @staticmethod
    def between(before: Views, after: Views, events: list[Event]) -> "Update":
        private = {
            player: as_text(_private_diff(before.private.get(player, SPECTATOR), own))
            for player, own in after.private.items()
        }
        public = diff(before.around, after.around) + diff(before.public, after.public)
        update = Update(after.public["seq"], events, as_text(public), private, after)
        update.is_plain_move = before.around is after.around
        return update

    @staticmethod
    def stored(entry: LogRow, now: Views) -> "Update":
        """`now` may be later. It only says who sits where, which is final before there is any secret."""
        patches = json.decode(entry.patches, type=_StoredPatches)
        private = {player: bytes(patch).decode() for player, patch in patches.private.items()}
        events = json.decode(entry.events, type=list[Event])
        return Update(entry.seq, events, bytes(patches.public).decode(), private, now)

    def patches(self) -> str:
        """As they are stored."""
        private = ",".join(f'"{player}":{patch}' for player, patch in self._private.items())
        return f'{{"public":{self._public},"private":{{{private}}}}}'

    def message_for(self, player: int | None) -> str:
        seat, patch = None, self._public
        if player is not None:
            seat = self._now.private[player].you
            if self._private[player] != "[]":
                # The public patch is never empty: it always moves `seq`.
                patch = f"{patch[:-1]},{self._private[player][1:]}"
        events = self._public_events or self._events_for(seat)
        return f'{{"type":"update","seq":{self.seq},"events":{events},"patch":{patch}}}'

    def _events_for(self, seat: int | None) -> str:
        return as_text([event.body for event in self.events if event.is_for(seat)])


def _private_diff(old: Private, new: Private) -> list[Json]:
    return (
        diff(old.you, new.you, "/you")
        + diff(old.legal, new.legal, "/legal")
        + diff(old.view, new.view, "/view/private")
    )

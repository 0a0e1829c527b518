"""What each client is shown of a room: one public document, and a small private part for each player."""

from msgspec import Raw, Struct, json, to_builtins

from app.engine.chance import commitment
from app.engine.contract import Event, Json, Result
from app.rooms.draft import Draft, as_text
from app.rooms.patch import Operation, diff, text_of
from app.store.rows import LogRow

_NULL, _NONE_LISTED = text_of(None), text_of([])


class Private(Struct, frozen=True):
    you: int | None
    legal: Raw = _NONE_LISTED
    view: Raw = _NULL
    passive: Json | None = None
    """The first legal action."""


SPECTATOR = Private(None)


class Views(Struct, frozen=True):
    """The game's parts are kept as JSON text, which is a tenth of the memory and is what gets compared."""

    around: Json
    """The room around the game."""
    seq: int = 0
    waiting_on: list[int] = []
    view: Raw = _NULL
    private: dict[int, Private] = {}
    """By player."""

    def snapshot(self, player: int | None) -> Json:
        own = SPECTATOR if player is None else self.private.get(player, SPECTATOR)
        view = json.decode(self.view)
        return {
            **self.around,
            "seq": self.seq,
            "waiting_on": self.waiting_on,
            "you": own.you,
            "view": view and view | {"private": json.decode(own.view)},
            "legal": json.decode(own.legal),
        }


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
        return Views(around, draft.seq, private={seat.player: Private(number) for number, seat in seats})
    private = {}
    for number, seat in seats:
        legal, own = game.legal(play, number), game.private_view(play, number)
        private[seat.player] = Private(number, text_of(legal), text_of(own), legal[0] if legal else None)
    return Views(around, draft.seq, game.waiting_on(play), text_of(game.view(play, None)), private)


def _public_diff(old: Views, new: Views) -> list[Operation]:
    if not old.seq:
        return diff(
            text_of({}),
            text_of(new.around | {"seq": new.seq, "waiting_on": new.waiting_on, "view": new.view}),
        )
    patch = [Operation("replace", "/seq", text_of(new.seq))]
    if old.around is not new.around:
        patch += diff(text_of(old.around), text_of(new.around))
    if old.waiting_on != new.waiting_on:
        patch += diff(text_of(old.waiting_on), text_of(new.waiting_on), "/waiting_on")
    return patch + diff(old.view, new.view, "/view")


def _private_diff(old: Private, new: Private) -> list[Operation]:
    patch = diff(old.legal, new.legal, "/legal") + diff(old.view, new.view, "/view/private")
    return patch if old.you == new.you else [Operation("replace", "/you", text_of(new.you)), *patch]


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
        update = Update(after.seq, events, as_text(_public_diff(before, after)), private, after)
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

"""Builds what each client is shown of a room: one public document, and a private part for each player."""

from msgspec import Struct, to_builtins

from app.engine.chance import commitment
from app.engine.contract import Json, Own, Result, Shown, plain
from app.rooms.model.draft import Draft

ROOM_VIEW_FORMAT = 1
"""Goes up when the room around the game is shown with other keys."""
NO_SEAT = Own([], None)
"""A spectator has this for a private part, and so does a seat in the lobby."""


class Views(Struct, frozen=True):
    """Holds a room as it is shown. It shares parts with the state and with earlier views, so only read it."""

    around: Json
    """This is the room around the game. After a plain move, it and `seats` are the objects from before."""
    seats: dict[int, int]
    """This maps each player to their seat."""
    seq: int = 0
    game: Shown | None = None

    @property
    def waiting_on(self) -> list[int]:
        return self.game.waiting_on if self.game else []

    def own(self, seat: int | None) -> Own:
        return self.game.seats[seat] if self.game and seat is not None else NO_SEAT

    def passive(self, player: int) -> Json | None:
        legal = self.own(self.seats[player]).legal
        return legal[0] if legal else None

    def public(self) -> Json:
        view = self.game and self.game.public
        seen = plain({**self.around, "seq": self.seq, "waiting_on": self.waiting_on, "view": view})
        if self.game:
            seen["view"]["private"] = None
        return seen

    def snapshot(self, player: int | None) -> Json:
        seat = None if player is None else self.seats.get(player)
        own, seen = self.own(seat), self.public()
        private = plain({"view": own.view, "legal": own.legal})
        if self.game:
            seen["view"]["private"] = private["view"]
        return seen | {"you": seat, "legal": private["legal"]}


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
    """Builds the views. Given those from `before` a plain move, it keeps all that has not changed."""
    if before:
        shown = draft.game.show(draft.play, len(before.seats), before.game)
        return Views(before.around, before.seats, draft.seq, shown)
    seats = {seat.player: number for number, seat in enumerate(draft.room.seats)}
    game = None if draft.play is None else draft.game.show(draft.play, len(seats))
    return Views(_around_the_game(draft), seats, draft.seq, game)

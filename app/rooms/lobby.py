"""The changes that can be made before a game starts."""

import re
import secrets
from collections.abc import Mapping
from typing import NamedTuple

from app.engine.contract import Malformed, Refusal
from app.rooms.draft import Draft
from app.rooms.names import clean_name, likeness
from app.rooms.state import Seat, hash_token

# What the caravans carried.
BOT_NAMES = ("Saffron", "Indigo", "Cardamom", "Pepper", "Clove", "Amber", "Nutmeg", "Cinnamon")
MAX_ENTROPY_BYTES = 64


class Ticket(NamedTuple):
    player: int
    seat: int
    token: str


def require_lobby(draft: Draft) -> None:
    if draft.room.status != "lobby":
        raise Refusal("already_started", "This game has already started. You can still watch it.")


def require_host(draft: Draft, player: int | None) -> None:
    draft.room.require_seat(player)
    if player != draft.room.host:
        raise Refusal("not_host", "Only the host can do that.")


def clean_entropy(entropy: str | None) -> str | None:
    if entropy and not re.fullmatch(f"([0-9a-fA-F]{{2}}){{1,{MAX_ENTROPY_BYTES}}}", entropy):
        raise Malformed("invalid_entropy", f"Entropy is 1 to {MAX_ENTROPY_BYTES} bytes, written in hex.")
    return entropy.lower() if entropy else None


def _is_taken(draft: Draft, name: str) -> bool:
    return any(likeness(seat.name) == likeness(name) for seat in draft.room.seats)


def _add_seat(draft: Draft, name: str) -> Seat:
    room, game = draft.room, draft.game
    require_lobby(draft)
    if len(room.seats) == game.max_seats:
        raise Refusal("room_full", f"All {game.max_seats} seats are taken. You can still watch.")
    if _is_taken(draft, name):
        raise Refusal("name_taken", "Someone at this table already has that name. Pick another.")
    used = {seat.piece for seat in room.seats}
    room.players_seen += 1
    room.seats.append(
        Seat(room.players_seen, name, next(piece.id for piece in game.pieces if piece.id not in used))
    )
    draft.tell("seat_taken", name=name)
    return room.seats[-1]


def join(draft: Draft, name: str, entropy: str | None = None) -> Ticket:
    name, entropy, token = clean_name(name), clean_entropy(entropy), secrets.token_urlsafe(24)
    seat = _add_seat(draft, name)
    seat.token_hash, seat.entropy = hash_token(token), entropy
    if draft.room.host is None:
        draft.room.host = seat.player
    return Ticket(seat.player, len(draft.room.seats) - 1, token)


def add_bot(draft: Draft, player: int | None, level: str) -> int:
    require_host(draft, player)
    level, levels = level.strip().lower(), draft.title.bots.levels
    if level not in levels:
        raise Malformed("unknown_level", f"A bot's level is one of: {', '.join(levels)}.")
    # If every name is in use the room is full, and `_add_seat` says so.
    name = next((name for name in BOT_NAMES if not _is_taken(draft, name)), BOT_NAMES[0])
    _add_seat(draft, name).level = level
    return len(draft.room.seats) - 1


def _seat_to_change(draft: Draft, player: int | None, number: int) -> Seat:
    """Anyone's own seat, and for the host any seat."""
    if draft.room.require_seat(player) != number:
        require_host(draft, player)
    require_lobby(draft)
    if not 0 <= number < len(draft.room.seats):
        raise Refusal("unknown_seat", "There is no such seat.")
    return draft.room.seats[number]


def remove_seat(draft: Draft, player: int | None, number: int, expected: int | None) -> None:
    """Seats move down, so `expected`, the player meant, keeps a double tap from removing a second one."""
    room, seat = draft.room, _seat_to_change(draft, player, number)
    if expected not in (None, seat.player):
        raise Refusal("stale", "The seats have changed. Look again.")
    room.seats.remove(seat)
    if room.host == seat.player:
        room.host = next((other.player for other in room.seats if not other.level), None)
    draft.tell("seat_left", name=seat.name)


def choose_piece(draft: Draft, player: int | None, number: int, piece: str) -> None:
    seat, piece = _seat_to_change(draft, player, number), piece.strip().lower()
    pieces = [known.id for known in draft.game.pieces]
    if piece not in pieces:
        raise Malformed("unknown_piece", f"A piece is one of: {', '.join(pieces)}.")
    holder = next((other for other in draft.room.seats if other.piece == piece), None)
    if holder and holder is not seat:
        if not holder.level:
            raise Refusal("piece_taken", "Another player has that piece.")
        holder.piece = seat.piece  # A bot does not mind swapping.
    seat.piece = piece


def set_options(draft: Draft, player: int | None, options: Mapping[str, object]) -> None:
    require_host(draft, player)
    require_lobby(draft)
    draft.room.options = draft.game.settle_options({**draft.room.options, **options})

"""These changes take and leave seats, and set a game up."""

import re
import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

from app.engine.contract import Game, Malformed, Refusal
from app.phrases import t
from app.rooms.model.draft import Draft
from app.rooms.model.names import clean_name, one_of, read_the_same
from app.rooms.model.state import NO_BROWSER, Browser, RoomState, Seat, hash_token

# What the caravans carried.
BOT_NAMES = ("Saffron", "Indigo", "Pepper", "Clove", "Amber", "Nutmeg", "Ginger", "Mace")
USUAL_LEVEL = "normal"
MAX_ENTROPY_BYTES = 64


class Ticket(NamedTuple):
    player: int
    seat: int
    token: str


def require_lobby(draft: Draft) -> None:
    if draft.room.status != "lobby":
        raise Refusal("already_started", t("This game has already started. You can still watch it."))


def require_no_rematch(room: RoomState) -> None:
    """Refuses once there is a rematch, which has copied the tokens and would go on taking an old one."""
    if room.next:
        raise Refusal(
            "moved_on",
            # Translators: "Move" means bringing your seat to another device.
            t("The table has gone on to room {code}. Move or ask for your seat there.", code=room.next),
        )


def require_say(draft: Draft, player: int | None) -> None:
    """Refuses all but the host. At a table of bots alone, anyone has a say."""
    if draft.room.people or not draft.room.seats:
        draft.room.require_host(player)


def make_host(draft: Draft, seat: Seat) -> None:
    draft.room.host = seat.player
    draft.tell("host_changed", name=seat.name)


def clean_entropy(entropy: str | None) -> str | None:
    if entropy and not re.fullmatch(f"([0-9a-fA-F]{{2}}){{1,{MAX_ENTROPY_BYTES}}}", entropy):
        raise Malformed(
            "invalid_entropy",
            # Translators: Entropy is a random value that a player adds to the shuffle.
            t("Entropy is 1 to {most} bytes, written in hex.", most=MAX_ENTROPY_BYTES),
        )
    return entropy.lower() if entropy else None


def _require_free(draft: Draft, name: str) -> None:
    if draft.room.has_name(name):
        raise Refusal("name_taken", t("Someone at this table already has that name. Pick another."))


def _require_bot(seat: Seat) -> None:
    if not seat.level:
        raise Refusal("seat_held", t("That is {player}'s seat, and not a bot's.", player=seat.name))


def _add_seat(draft: Draft, name: str) -> Seat:
    room, game = draft.room, draft.game
    require_lobby(draft)
    if len(room.seats) == game.max_seats:
        raise Refusal(
            "room_full", t("All {seats} seats are taken. You can still watch.", seats=game.max_seats)
        )
    _require_free(draft, name)
    used = {seat.piece for seat in room.seats}
    room.players_seen += 1
    room.seats.append(
        Seat(room.players_seen, name, next(piece.id for piece in game.pieces if piece.id not in used))
    )
    draft.tell("seat_taken", name=name)
    return room.seats[-1]


def issue_token(seat: Seat, browser: Browser) -> str:
    """The last holder's token, devices and recovery code stop working."""
    token = secrets.token_urlsafe(24)
    seat.token_hash, seat.visitor = hash_token(token), browser.visitor
    seat.device, seat.is_on_loan = None if browser.is_borrowed else browser.device, browser.is_borrowed
    seat.recovery = [hash_token(browser.recovery_code)] if browser.recovery_code else []
    return token


def issue_ticket(draft: Draft, seat: Seat, browser: Browser) -> Ticket:
    room, token = draft.room, issue_token(seat, browser)
    if room.host is None:
        room.host = seat.player
    return Ticket(seat.player, room.seats.index(seat), token)


def _leave_bench(draft: Draft, name: str) -> None:
    """Removes only the closest match, since a stored room may hold two names that read the same."""
    if alike := [other for other in draft.room.bench if read_the_same(other.name, name)]:
        draft.room.bench.remove(max(alike, key=lambda other: other.name == name))


def join(draft: Draft, name: str, entropy: str | None = None, browser: Browser = NO_BROWSER) -> Ticket:
    name, entropy = clean_name(name), clean_entropy(entropy)
    seat = _add_seat(draft, name)
    seat.entropy = entropy
    _leave_bench(draft, name)
    return issue_ticket(draft, seat, browser)


def slow_down_for_a_person(draft: Draft) -> None:
    """A speed that was chosen for watching bots alone is none to play at."""
    if draft.room.is_played_by_bots:
        draft.room.table.speed = "normal"


def relieve_bot(draft: Draft, name: str, number: int, browser: Browser = NO_BROWSER) -> Ticket:
    """A latecomer sits down in a bot's place, before the game or during it."""
    name, seat = clean_name(name), draft.room.seat_at(number)
    if draft.room.status == "finished":
        raise Refusal("finished", t("This game is over."))
    _require_bot(seat)
    _require_free(draft, name)
    slow_down_for_a_person(draft)
    draft.tell("seat_taken", name=name, relieves=seat.name)
    seat.name, seat.level, seat.latecomer = name, None, draft.room.status == "playing"
    seat.moves_before, seat.moves_by_others = seat.moves, 0
    _leave_bench(draft, name)
    return issue_ticket(draft, seat, browser)


def add_bot(draft: Draft, player: int | None, level: str) -> int:
    draft.room.require_host(player)
    return seat_bot(draft, level)


def _known_level(draft: Draft, level: str) -> str:
    return one_of(
        draft.game_entry.bots.levels,
        level,
        "unknown_level",
        lambda choices: t("A bot's level is one of: {choices}.", choices=choices),
    )


def seat_bot(draft: Draft, level: str) -> int:
    level = _known_level(draft, level)
    # If every name is in use the room is full, and `_add_seat` says so.
    name = next((name for name in BOT_NAMES if not draft.room.has_name(name)), BOT_NAMES[0])
    _add_seat(draft, name).level = level
    return len(draft.room.seats) - 1


def _seat_to_change(draft: Draft, player: int | None, number: int) -> Seat:
    """Gives a seat that the player may change: their own, or for the host any."""
    if draft.room.require_seat(player) != number:
        draft.room.require_host(player)
    require_lobby(draft)
    return draft.room.seat_at(number)


def remove_seat(draft: Draft, player: int | None, number: int, expected: int | None) -> Seat:
    """Seats move down, so `expected`, the player meant, keeps a double tap from removing a second one."""
    room, seat = draft.room, _seat_to_change(draft, player, number)
    if expected not in (None, seat.player):
        raise Refusal("stale", t("The seats have changed. Look again."))
    room.seats.remove(seat)
    room.claims = [claim for claim in room.claims if claim.player != seat.player]
    if room.host == seat.player:
        room.host = next((other.player for other in room.seats if not other.level), None)
    draft.tell("seat_left", name=seat.name)
    return seat


def known_piece(game: Game[Any], typed: str) -> str:
    return one_of(
        [known.id for known in game.pieces],
        typed,
        "unknown_piece",
        lambda choices: t("A piece is one of: {choices}.", choices=choices),
    )


def choose_piece(draft: Draft, player: int | None, number: int, piece: str) -> None:
    seat = _seat_to_change(draft, player, number)
    piece = known_piece(draft.game, piece)
    holder = next((other for other in draft.room.seats if other.piece == piece), None)
    if holder and holder is not seat:
        if not holder.level:
            # Translators: A piece is what stands for a player on the board.
            raise Refusal("piece_taken", t("Another player has that piece."))
        holder.piece = seat.piece  # A bot does not mind swapping.
    seat.piece = piece


def _teams(draft: Draft) -> tuple[int, ...]:
    """Gives each seat's team. Unless the options settle that before the game, each is alone."""
    room = draft.room
    for name, option in draft.game.options.items():
        for choice in option.choices:
            for teams in choice.teams:
                if choice.value == room.options.get(name) and len(teams) == len(room.seats):
                    return teams
    return tuple(range(len(room.seats)))


def choose_partner(draft: Draft, player: int | None, number: int, partner: int) -> None:
    """Swaps a seat with one on the partner's team. The partner is a `player`, so a second tap is harmless."""
    seats, seat = draft.room.seats, _seat_to_change(draft, player, number)
    teams, theirs = _teams(draft), draft.room.seat_of(partner)
    if theirs is None or theirs == number:
        raise Refusal("unknown_seat", t("A partner is one of the other players at this table."))
    if teams[number] == teams[theirs]:
        return
    beside = next((at for at, team in enumerate(teams) if team == teams[theirs] and at != theirs), None)
    if beside is None:
        raise Refusal("no_teams", t("There are no teams to choose with these players and options."))
    seats[number], seats[beside] = seats[beside], seat


def set_level(draft: Draft, player: int | None, number: int, level: str) -> None:
    seat = _seat_to_change(draft, player, number)
    _require_bot(seat)
    seat.level = _known_level(draft, level)


def add_entropy(draft: Draft, player: int | None, number: int, entropy: str) -> None:
    """Takes the entropy of someone who was seated without joining, as in a rematch."""
    if draft.room.require_seat(player) != number:
        raise Refusal("not_your_seat", t("Only its own player gives a seat's entropy."))
    require_lobby(draft)
    draft.room.seats[number].entropy = clean_entropy(entropy)


def set_options(draft: Draft, player: int | None, options: Mapping[str, object]) -> None:
    draft.room.require_host(player)
    require_lobby(draft)
    draft.room.options = draft.game.settle_options({**draft.room.options, **options})

"""With `karavan rooms`, the server's owner lists, shows, keeps and deletes rooms."""

import re
from datetime import UTC, timedelta
from typing import Annotated

import typer
from sqlalchemy import Connection

from app.commands.beside import Port, Undo, Yes, address_of, confirm_deletion, connected
from app.commands.startup import load_settings, stop
from app.commands.terminal import AsJson, columns, counted, in_bytes, local_time, say, say_json
from app.engine.contract import Json
from app.games import GAMES
from app.rooms.model import codes
from app.rooms.model.state import RoomState, load_room_state
from app.settings import Settings
from app.store.admin import clubs as stored_clubs
from app.store.admin import rooms as stored
from app.store.admin.rooms import StoredRoom

MOST_LISTED = 50

Codes = Annotated[list[str], typer.Argument(metavar="CODE...", help="A room's code or link, or several.")]

rooms = typer.Typer()


@rooms.command("list", hidden=True)
@rooms.callback(invoke_without_command=True)
def list_rooms(
    context: typer.Context,
    every: Annotated[bool, typer.Option("--all", help=f"List more than the latest {MOST_LISTED}.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the rooms, or show, keep or delete one. The server can go on running."""
    if context.invoked_subcommand:
        if as_json:
            stop("Put --json last, as in `karavan rooms show CDFHJK --json`.")
        return
    settings = load_settings()
    with connected(settings) as connection:
        found = stored.find(connection, limit=None if every or as_json else MOST_LISTED)
        facts, count = facts_of(connection, found, settings), stored.count(connection)
    if as_json:
        say_json(facts)
    elif not facts:
        say("There are no rooms.")
    elif count > len(facts):
        say(*table_of(facts), f"These are the latest of {counted(count, 'room')}. Give --all for the rest.")
    else:
        say(*table_of(facts))


@rooms.command()
def show(typed: Codes, as_json: AsJson = False, port: Port = 8000) -> None:
    """Show a room's players, size and link, and when it will be deleted."""
    settings = load_settings()
    with connected(settings) as connection:
        found = facts_of(connection, _rooms_meant(connection, typed), settings)
    if len(found) > 1:
        stop("Show one room at a time.")
    room: Json = found[0] | {"link": f"{address_of(settings, port)}/r/{found[0]['code']}"}
    if as_json:
        say_json(room)
        return
    lines = [
        ("Room", room["code"]),
        ("Link", room["link"]),
        ("Game", _title(room)),
        ("Status", room["status"]),
        ("Last move", local_time(room["changed_at"])),
        ("Size", f"{_size(room)}, in {counted(room['changes'], 'change')}"),
        ("Kept", _how_long(room, settings)),
        ("Club", room["club"]),
        ("Rematch", room["next"]),
        *(
            ("Bot" if each["bot"] else "Host" if each["host"] else "Player", each["name"])
            for each in room["players"]
        ),
    ]
    say(*columns([line for line in lines if line[1]]))


@rooms.command()
def keep(typed: Codes, undo: Undo = False) -> None:
    """Keep a room for good, however long nobody plays in it."""
    settings = load_settings()
    with connected(settings) as connection:
        found = [room.code for room in _rooms_meant(connection, typed)]
        connection.rollback()
        for code in found:
            stored.keep(connection, code, not undo)
        connection.commit()
        facts = facts_of(connection, stored.find(connection, found), settings)
    say(*(f"Room {room['code']} is kept {_how_long(room, settings)}." for room in facts))


@rooms.command()
def delete(typed: Codes, yes: Yes = False) -> None:
    """Delete a room, with its record. Anyone who has it open is told."""
    settings = load_settings()
    with connected(settings) as connection:
        facts = facts_of(connection, _rooms_meant(connection, typed, " Nothing was deleted."), settings)
        connection.rollback()
        if not yes:
            say(*table_of(facts))
            confirm_deletion("Delete this room?" if len(facts) == 1 else f"Delete these {len(facts)} rooms?")
        for room in facts:
            # One to a transaction, so that no move waits long behind it.
            stored.delete(connection, room["code"])
            connection.commit()
            say(f"Deleted room {room['code']}.")


def _codes_in(typed: list[str]) -> list[str]:
    """Gives what was typed for each code. One that was typed with spaces comes in several words."""
    found = [""]
    for word in re.findall(r"[^\s,;]+", " ".join(typed)):
        if sum(map(str.isalnum, found[-1])) >= codes.LENGTH:
            found.append("")
        found[-1] += re.sub(r".*/r/([^/?#]*).*", r"\1", word, flags=re.IGNORECASE)
    return found


def _rooms_meant(connection: Connection, typed: list[str], outcome: str = "") -> list[StoredRoom]:
    wanted = {codes.read_code(each) or each for each in _codes_in(typed)}
    found = stored.find(connection, list(filter(codes.read_code, wanted)))
    if missing := sorted(wanted - {room.code for room in found}):
        stop(f"There is no room {', '.join(missing) or 'of that code'}. `karavan rooms` lists them.{outcome}")
    return found


def _state_of(room: StoredRoom) -> RoomState | None:
    try:
        return load_room_state(room.room_state.decode(), room.room_format)
    except (ValueError, RecursionError):
        return None


def facts_of(connection: Connection, found: list[StoredRoom], settings: Settings) -> list[Json]:
    """Gives each room as `--json` prints it."""
    facts, clubs = [], stored_clubs.ids(connection)
    for room, size in zip(found, stored.sizes(connection, found), strict=True):
        state, changed_at = _state_of(room), room.changed_at.astimezone(UTC)
        may_expire = settings.keep_days and not (room.is_kept or room.is_kept_by_club or room.has_deadline)
        players = (
            [
                {"name": seat.name, "bot": bool(seat.level), "host": seat.player == state.host}
                for seat in state.seats
            ]
            if state
            else []
        )
        facts.append(
            {
                "code": room.code,
                "game": room.game,
                "status": state.status if state else "damaged",
                "players": players,
                "changed_at": changed_at,
                "changes": room.seq,
                "bytes": size.bytes,
                "bytes_estimated": size.is_estimate,
                "kept": room.is_kept,
                "kept_by_club": room.is_kept_by_club,
                "expires_at": changed_at + timedelta(settings.keep_days) if may_expire else None,
                # A room still names its club once that has been deleted.
                "club": state.club if state and state.club in clubs else None,
                "next": state and state.next,
            }
        )
    return facts


def table_of(facts: list[Json]) -> list[str]:
    rows = [
        (
            *(room["code"], _title(room), room["status"], local_time(room["changed_at"]), _size(room)),
            "yes" if room["kept"] else "club" if room["kept_by_club"] else "",
            ", ".join(f"{each['name']}{' (bot)' if each['bot'] else ''}" for each in room["players"]),
        )
        for room in facts
    ]
    return columns([("Room", "Game", "Status", "Last move", "Size", "Kept", "Players"), *rows], to_right=[4])


def _title(room: Json) -> str:
    return GAMES[room["game"]].game.title if room["game"] in GAMES else str(room["game"])


def _size(room: Json) -> str:
    return f"{'~' if room['bytes_estimated'] else ''}{in_bytes(room['bytes'])}"


def _how_long(room: Json, settings: Settings) -> str:
    if room["kept"]:
        return "for good"
    if room["kept_by_club"]:
        return "with its club's games"
    if room["expires_at"]:
        return f"until {room['expires_at'].astimezone():%Y-%m-%d}, unless someone plays in it"
    return "while a deadline runs in it" if settings.keep_days else "while KARAVAN_KEEP_DAYS is 0"

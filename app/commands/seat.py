"""With `karavan seat`, the server's owner gives a player a way back to their seat."""

from functools import partial
from typing import Annotated

import typer

from app.commands.beside import Port, print_lines
from app.commands.terminal import local_time
from app.engine.contract import Refusal
from app.rooms.changes import handover
from app.rooms.registry import Rooms

MOST_LISTED = 20


def seat(
    room: Annotated[str | None, typer.Argument(help="Its code. Without it, the latest are listed.")] = None,
    name: Annotated[list[str] | None, typer.Argument(help="The player's, as the table shows it.")] = None,
    port: Port = 8000,
) -> None:
    """Print a link that gives a player their seat back. The server can go on running."""
    print_lines(partial(_output_lines, room, " ".join(name or [])), port)


async def _output_lines(code: str | None, name: str, rooms: Rooms, address: str) -> list[str]:
    if code is None:
        latest = await rooms.store.latest_rooms(MOST_LISTED)
        return [await _describe_room(rooms, each) for each in latest] or ["There are no rooms."]
    room = await rooms.peek(code)
    while room.state.next:
        room = await rooms.peek(room.state.next)
    if not name:
        return [await _describe_room(rooms, room.code)]
    # It is a second writer, which the log's key keeps in order with a server's own changes.
    holder, key = await room.change(lambda draft: handover.offer_by_owner(draft, name))
    return [
        f"This gives {holder}'s seat in room {room.code} to whoever opens it first, within a day:",
        f"{address}/r/{room.code}#move={key}",
    ]


async def _describe_room(rooms: Rooms, code: str) -> str:
    try:
        room = await rooms.peek(code)
    except Refusal as refusal:
        return f"{code}  {refusal.message}"
    names = ", ".join(each.name for each in room.state.people) or "nobody"
    when = local_time(room.changed_at)
    return f"{code}  {when}  {room.game_entry.game.title:8} {room.state.status:9} {names}"

"""With `karavan member`, the server's owner lets someone back into their club."""

from functools import partial
from typing import Annotated

import typer

from app.clubs import keys, members
from app.clubs.registry import Clubs
from app.clubs.state import Club, Member
from app.commands.beside import Port, print_lines
from app.engine.contract import Refusal
from app.rooms.model.deadline import DAY
from app.rooms.model.names import likeness
from app.rooms.registry import Rooms


def member(
    club: Annotated[
        str | None, typer.Argument(help="Its id, name or link. Without it, all are listed.")
    ] = None,
    name: Annotated[list[str] | None, typer.Argument(help="The member's, as the club shows it.")] = None,
    port: Port = 8000,
) -> None:
    """Print a link that lets a member back into their club. The server can go on running."""
    print_lines(partial(_output_lines, club, " ".join(name or [])), port)


async def _output_lines(typed: str | None, name: str, rooms: Rooms, address: str) -> list[str]:
    clubs = Clubs(rooms)
    if typed is None:
        return [_describe(club) for club in await clubs.all()] or ["There are no clubs."]
    club = club_meant(await clubs.all(), typed, "member")
    link = f"{address}/c/{club.key}"
    if not name:
        roles = [f"  {each.name}{' (organiser)' if each.is_organiser else ''}" for each in club.state.present]
        return [_describe(club), link, *roles]
    # It is a second writer, which the club's version keeps in order with a server's own changes.
    club, key = await clubs.change(club, lambda draft: members.offer_way_back(_named(draft, name), None))
    return [
        f"This makes whoever opens it first {_named(club, name).name} in {club.state.name}, "
        f"within {members.KEY_SECONDS // DAY:.0f} days:",
        f"{link}#member={key}",
    ]


def _describe(club: Club) -> str:
    return f"{club.id}  members: {len(club.state.present):<2}  games: {club.game_count:<4}  {club.state.name}"


def club_meant(clubs: list[Club], typed: str, command: str) -> Club:
    """An id or a key comes before a name, since anyone can give a club any name."""
    wanted, key = likeness(typed), keys.read_key(typed.rpartition("/c/")[2])
    exact = [club for club in clubs if club.id == wanted or club.key == key]
    found = exact or [club for club in clubs if likeness(club.state.name) == wanted]
    if not found:
        raise Refusal("unknown_club", f"There is no such club. `karavan {command}` lists them.")
    if len(found) > 1:
        ids = ", ".join(club.id for club in found)
        raise Refusal("unknown_club", f"Several clubs have that name. Give one of their ids: {ids}.")
    return found[0]


def _named(club: Club, name: str) -> Member:
    for each in club.state.present:
        if likeness(each.name or "") == likeness(name):
            return each
    names = ", ".join(each.name or "" for each in club.state.present) or "nobody"
    raise Refusal("unknown_member", f"No member has that name. The club has: {names}.")

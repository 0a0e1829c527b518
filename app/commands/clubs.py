"""With `karavan clubs`, the server's owner lists, shows, keeps and deletes clubs."""

import contextlib
from datetime import UTC, datetime
from typing import Annotated, NamedTuple

import typer
from sqlalchemy import Connection

from app.clubs import members
from app.clubs.state import Club, load_club
from app.commands import rooms
from app.commands.beside import Port, Undo, Yes, address_of, confirm_deletion, connected
from app.commands.member import club_meant
from app.commands.startup import load_settings, stop
from app.commands.terminal import AsJson, columns, counted, local_time, say, say_json
from app.engine.contract import Json, Refusal
from app.store.admin import clubs as stored
from app.store.admin import rooms as stored_rooms
from app.store.clubs import MOST_ROOMS_KEPT

MOST_ROOMS_SHOWN = 10

Named = Annotated[list[str], typer.Argument(metavar="CLUB", help="Its id, name or link.")]

clubs = typer.Typer()


class _Found(NamedTuple):
    key: str
    club: Club | None
    """This is None if it is damaged."""
    facts: Json
    """`--json` prints these."""

    @property
    def title(self) -> str:
        return f"club {self.facts['id']}" + (f" ({self.club.state.name})" if self.club else "")


@clubs.command("list", hidden=True)
@clubs.callback(invoke_without_command=True)
def list_clubs(context: typer.Context, as_json: AsJson = False) -> None:
    """List the clubs, or show, keep or delete one. The server can go on running."""
    if context.invoked_subcommand:
        if as_json:
            stop("Put --json last, as in `karavan clubs show CLUB --json`.")
        return
    with connected(load_settings()) as connection:
        facts = [each.facts for each in _all(connection)]
    if as_json:
        say_json(facts)
    else:
        say(*_table_of(facts) if facts else ["There are no clubs."])


@clubs.command()
def show(typed: Named, as_json: AsJson = False, port: Port = 8000) -> None:
    """Show a club's link, members and rooms."""
    settings = load_settings()
    with connected(settings) as connection:
        key, _, club = _meant(connection, typed)
        found = stored_rooms.find(connection, stored.room_codes(connection, club["id"]))
        its_rooms = rooms.facts_of(connection, found if as_json else found[:MOST_ROOMS_SHOWN], settings)
    link = f"{address_of(settings, port)}/c/{key}"
    if as_json:
        say_json(club | {"link": link, "rooms": its_rooms})
        return
    lines = [
        ("Club", club["id"]),
        ("Name", _name(club)),
        ("Link", link),
        ("Games", f"{club['games']:,}"),
        ("Last game", _last_game(club)),
        ("Kept", _what_is_kept(club["kept"])),
        *(("Organiser" if each["organiser"] else "Member", each["name"] or "") for each in club["members"]),
    ]
    say(*columns(lines))
    if its_rooms:
        more = (
            [f"These are the latest of {counted(len(found), 'room')}."] if len(found) > len(its_rooms) else []
        )
        say("", *rooms.table_of(its_rooms), *more)


@clubs.command()
def keep(typed: Named, undo: Undo = False) -> None:
    """Keep the rooms of all a club's games for good. A club and its results never expire."""
    with connected(load_settings()) as connection:
        found = _meant(connection, typed)
        connection.rollback()
        stored.keep(connection, found.facts["id"], not undo)
        connection.commit()
    say(f"Kept for {found.title}: {_what_is_kept(not undo)}.")


@clubs.command()
def delete(typed: Named, yes: Yes = False) -> None:
    """Delete a club and its results. Its rooms go on as ordinary ones."""
    with connected(load_settings()) as connection:
        found = _meant(connection, typed)
        connection.rollback()
        if not yes:
            say(*_table_of([found.facts]), "Its rooms will stay, and expire as others do.")
            confirm_deletion("Delete this club and its results?")
        stored.delete(connection, found.facts["id"])
        connection.commit()
    say(f"Deleted {found.title}.")


def _all(connection: Connection) -> list[_Found]:
    """Lists them, the latest to play first."""
    found = []
    for row, at, is_kept in sorted(stored.find(connection), key=lambda each: -(each.last_game_at or 0)):
        club = None
        with contextlib.suppress(Refusal):
            club = load_club(row)
            members.settle_roles(club.state)
        present = club.state.present if club else []
        facts = {
            "id": row.id,
            "name": club.state.name if club else None,
            "members": [{"name": each.name, "organiser": each.is_organiser} for each in present],
            "games": row.games,
            "last_game_at": at and datetime.fromtimestamp(at, UTC),
            "kept": is_kept,
        }
        found.append(_Found(row.key, club, facts))
    return found


def _meant(connection: Connection, words: list[str]) -> _Found:
    typed, by_id = " ".join(words).strip(), {each.facts["id"]: each for each in _all(connection)}
    # A damaged one has only its id.
    if typed.lower() in by_id:
        return by_id[typed.lower()]
    return by_id[club_meant([each.club for each in by_id.values() if each.club], typed, "clubs").id]


def _table_of(facts: list[Json]) -> list[str]:
    rows = [
        (
            *(club["id"], str(len(club["members"])), f"{club['games']:,}", _last_game(club)),
            *("yes" if club["kept"] else "", _name(club)),
        )
        for club in facts
    ]
    return columns([("Club", "Members", "Games", "Last game", "Kept", "Name"), *rows], to_right=[1, 2])


def _name(club: Json) -> str:
    return club["name"] or "(damaged)"


def _last_game(club: Json) -> str:
    return local_time(club["last_game_at"]) if club["last_game_at"] else "none yet"


def _what_is_kept(is_kept: bool) -> str:
    return f"its results, and the rooms of {'all its' if is_kept else f'its latest {MOST_ROOMS_KEPT}'} games"

"""Starts a club, afresh or from an evening that has just ended."""

import contextlib
import logging
import secrets
from functools import partial

from app import times
from app.clubs import keys, members, preferences, results
from app.clubs.registry import Clubs
from app.clubs.state import Club, ClubState, Usual
from app.engine.contract import Refusal
from app.phrases import t
from app.rooms.changes import lobby
from app.rooms.model.draft import Draft
from app.rooms.model.state import Seat
from app.rooms.rematch import Requester
from app.rooms.room import Room
from app.store import clubs as stored
from app.store.rows import Statement

logger = logging.getLogger(__name__)

MOST_FOR_ONE_PERSON = 20


async def require_space_for(clubs: Clubs, devices: members.Devices) -> None:
    if len(await clubs.of_person(devices)) >= MOST_FOR_ONE_PERSON:
        raise Refusal(
            "too_many_clubs",
            t("One player can be in at most {most} clubs. Leave one.", most=MOST_FOR_ONE_PERSON),
        )


def new_club(name: str, usual: Usual) -> Club:
    state = ClubState(preferences.clean_club_name(name), times.wall(), usual)
    return Club(secrets.token_hex(8), keys.new_key(), 1, 0, state)


async def found(clubs: Clubs, club: Club) -> None:
    members.settle_roles(club.state)
    await clubs.store.run(stored.add_club(club.as_row(), club.state.devices))
    logger.info("Club %s started", club.id)


async def found_from_evening(clubs: Clubs, caller: Requester, name: str, device: str) -> Club:
    """The club is written in the same transaction as the room that names it, so an evening makes one."""
    room = caller.room
    room.state.require_seat(caller.player)
    if room.state.status != "finished":
        raise Refusal("not_finished", t("Finish this game first."))
    was = room.state.club
    if await clubs.with_id(was):
        raise _has_club()
    earlier = []
    for game in room.state.earlier:
        with contextlib.suppress(Refusal):
            earlier.append(await clubs.rooms.as_stored(game["code"]))
    key = await caller.change(
        partial(_bring_along, name=name, device=device, was=was, games=[*earlier, room])
    )
    club = await clubs.find(key)
    logger.info("Club %s started from room %s", club.id, room.code)
    return club


def _has_club() -> Refusal:
    return Refusal("has_club", t("This table has a club already."))


def _bring_along(
    draft: Draft, player: int | None, name: str, device: str, was: str | None, games: list[Room]
) -> str:
    room = draft.room
    lobby.require_no_rematch(room)
    if room.club != was:
        raise _has_club()
    club = new_club(name, preferences.usual_for(draft.game_entry, None, room.options, room.table.clock))
    for seat in room.everyone:
        seat.member = None
        # One who finds the club full, or whose name reads like another's, stays a guest.
        with contextlib.suppress(Refusal):
            member = members.add(club.state, seat.name, device if seat.player == player else seat.device)
            member.is_organiser, seat.member = seat.player == player, member.id
    members.settle_roles(club.state)
    counted = [_count(club, game, room.everyone) for game in games if game.state.status == "finished"]
    draft.side_writes += stored.add_club(club.as_row(), club.state.devices)
    draft.side_writes += [statement for statements in counted for statement in statements]
    room.club = club.id
    draft.tell("club_started", name=club.state.name, by=room.seats[room.require_seat(player)].name)
    return club.key


def _is_same_player(one: Seat, other: Seat) -> bool:
    """Whoever sits a game out, and then takes a new seat, has a new number."""
    return one.player == other.player or bool(
        one.device and (one.device, one.name) == (other.device, other.name)
    )


def _count(club: Club, finished: Room, people: list[Seat]) -> list[Statement]:
    """A member's latest piece in each game becomes their favourite."""
    game, seats = finished.game_entry.game.id, results.seat_results(finished.now)
    for result, seat in zip(seats, finished.state.seats, strict=True):
        if result.kind == "person":
            result.member = next((each.member for each in people if _is_same_player(each, seat)), None)
            result.name, result.device = (None, None) if result.member else (seat.name, seat.device)
        if result.member:
            club.state.member(result.member).pieces[game] = seat.piece
    return results.add_result(club.id, finished.now, finished.changed_at.timestamp(), seats)

"""Tells members that a table has opened, and organisers that someone asks to be one."""

from datetime import UTC, datetime

from app import times
from app.clubs.registry import Clubs
from app.clubs.state import Club, Member
from app.engine.contract import Refusal
from app.notices.sender import Composer
from app.notices.wording import Message
from app.phrases import t
from app.rooms.model.deadline import HOUR
from app.store.notices import Notice, queue
from app.store.rows import Statement
from app.translations.language import Language

TABLE, ORGANISER = "club_table", "club_organiser"
TABLE_SECONDS = 2 * HOUR
"""After this long, as when quiet hours end, a live table has begun or broken up."""


def _queue_for(members: list[Member], subject: str, kind: str) -> list[Statement]:
    """Members who share a device get one notice between them."""
    by_device = {device: member for member in members for device in member.devices}
    return [
        statement
        for device, member in by_device.items()
        for statement in queue(Notice(subject, member.id, kind, times.wall()), device)
    ]


def of_table(club: Club, code: str, opener: Member) -> list[Statement]:
    return _queue_for(
        [each for each in club.state.present if each.wants_notices and each is not opener], code, TABLE
    )


def of_request(club: Club) -> list[Statement]:
    return _queue_for([member for member in club.state.present if member.is_organiser], club.id, ORGANISER)


def composers(clubs: Clubs) -> dict[str, Composer]:
    """No message holds the club's key, which an ntfy server could read. The home page leads to the club."""

    async def table(notice: Notice, devices: frozenset[str], language: Language) -> Message | None:
        try:
            room = await clubs.rooms.as_stored(notice.room)
        except Refusal:
            return None
        club, state = await clubs.with_id(room.state.club), room.state
        idle = (datetime.now(UTC) - room.changed_at).total_seconds()
        until = None if state.is_over_days else times.wall() - idle + TABLE_SECONDS
        if not (club and club.state.members_with(devices) and state.status == "lobby" and state.people):
            return None
        if any(seat.device in devices for seat in state.seats) or (until and times.wall() > until):
            return None
        body = t(
            "{player} has opened a table for {game}.",
            player=state.people[0].name,
            game=room.game_entry.game.title,
        )
        return Message(club.state.name, language.translate(body), f"r/{room.code}", club.id, language, until)

    async def organiser(notice: Notice, devices: frozenset[str], language: Language) -> Message | None:
        club = await clubs.with_id(notice.room)
        if not (club and club.state.request and club.state.members_with(devices)):
            return None
        asker = club.state.member(club.state.request.member)
        body = t("{player} is asking to be an organiser.", player=asker.name)
        return Message(
            club.state.name, language.translate(body), f"#club={club.id}", f"{club.id}-request", language
        )

    return {TABLE: table, ORGANISER: organiser}

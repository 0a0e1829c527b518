"""Puts a notice into its device's language. It uses only what any spectator can see."""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton
from babel.lists import format_list

from app import times
from app.notices.kinds import Kind
from app.phrases import Phrase, t
from app.rooms.model.deadline import DAY
from app.rooms.model.draft import Draft
from app.translations.language import Language


class Message(NamedTuple):
    title: str
    body: str
    path: str
    """A tap opens this, under the server's root."""
    tag: str
    """A device shows only the latest message with the same tag."""
    language: Language
    is_useful_until: float | None = None


def trial(language: Language) -> Message:
    body = t("Notices work on this device.")
    return Message("Karavan", language.translate(body), "", Kind.TRIAL, language)


def about_room(kind: str, now: Draft, number: int, language: Language, time_zone: str) -> Message:
    seat = now.room.seats[number]
    others = [other.name for other in now.room.seats if other is not seat]
    lines = [t("With {players}", players=_listed(others, language))] if others else []
    if deadline := seat.deadline.at if seat.deadline and kind in (Kind.TURN, Kind.DEADLINE) else None:
        moment = datetime.fromtimestamp(deadline, ZoneInfo(time_zone))
        # For someone who is away, a day of the week could mean this week's.
        skeleton = "Ehm" if deadline - times.wall() < 6 * DAY else "MMMEd"
        when = format_skeleton(skeleton, moment, moment.tzinfo, locale=language.locale)
        # Translators: {when} is a day and a time, such as "Fri 6:30 PM", or a date.
        lines.insert(0, t("Move by {when}.", when=when))
    title = language.translate(_title(kind, now, number, language))
    # The next turn must not push out a warning that the seat is about to be lost.
    tag = f"{now.code}-{kind}" if kind in (Kind.CLAIM, Kind.VOTE, Kind.HOST) else now.code
    return Message(title, "\n".join(map(language.translate, lines)), f"r/{now.code}", tag, language, deadline)


def _listed(names: list[str], language: Language) -> str:
    return format_list([language.embed(name) for name in names], locale=language.locale)


def _title(kind: str, now: Draft, number: int, language: Language) -> Phrase:
    game = now.game.title
    match kind:
        case Kind.DEADLINE:
            return t("{game}: your time is running out", game=game)
        case Kind.OFFER:
            # Translators: Another player has offered you a deal.
            return t("{game}: you have an offer", game=game)
        case Kind.CLAIM:
            return t("{game}: someone is asking for your seat", game=game)
        case Kind.VOTE:
            return t("{game}: someone is asking for a seat back", game=game)
        case Kind.HOST:
            return t("{game}: another player is asking to host", game=game)
        case Kind.JOINED:
            return t("{game}: {player} has joined your table", game=game, player=now.room.people[-1].name)
        case Kind.END:
            result = now.game.result(now.play)
            if result and number in result.winners:
                return t("{game}: you won", game=game)
            return t("{game}: the game is over", game=game)
    return t("{game}: your turn", game=game)

"""Checks what a club and its members choose: its name, its usual game, and their favourite pieces."""

from collections.abc import Mapping

from app.clubs.state import Member, Usual
from app.phrases import t
from app.rooms.catalogue import GameEntry
from app.rooms.changes import hosting, lobby
from app.rooms.model.names import clean_line

LONGEST_NAME = 40


def clean_club_name(typed: str) -> str:
    return clean_line(
        typed,
        longest=LONGEST_NAME,
        code="invalid_name",
        if_long=t("A name can have at most {most} characters.", most=LONGEST_NAME),
        if_control=t("A name cannot hold control characters."),
        if_blank=t("Give the club a name."),
    )


def usual_for(
    entry: GameEntry, was: Usual | None, options: Mapping[str, object], clock: str | None = None
) -> Usual:
    """What is not given stays as it was for the same game, and is otherwise what the lobby would pick."""
    game = entry.game
    preselected = {name: option.preselected for name, option in game.options.items() if option.preselected}
    kept = was.options if was and was.game == game.id else preselected
    settled = game.settle_options({**kept, **options})
    # A challenge fixes the draws, and each evening should have new ones.
    settled = {name: value for name, value in settled.items() if name not in game.link_options}
    if clock is None:
        return Usual(game.id, settled, was.clock if was else "off")
    return Usual(game.id, settled, hosting.known_clock(clock))


def choose_piece(member: Member, entry: GameEntry, piece: str) -> None:
    member.pieces[entry.game.id] = lobby.known_piece(entry.game, piece)

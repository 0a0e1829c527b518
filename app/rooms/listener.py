"""What a room tells those who follow it."""

from app.engine.contract import Json
from app.rooms.update import Update


class Listener:
    """Someone who follows a room. None of these may wait, or the whole table would."""

    wants_presence = False

    def hear(self, update: Update) -> None:
        """A change has been committed."""

    def resync(self) -> None:
        """The room was reloaded, and may have moved on without updates."""

    def notice(self, presence: Json) -> None:
        """Who is there and how the clocks stand, which may be just as before."""
